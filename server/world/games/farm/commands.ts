import { eggDemand, isOver } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import type { Command, Turn } from "../../core/module.ts";
import { forecastLines } from "../../commons/rounds/weather.ts";
import { closeFarm, farmLine, farmOverLines, firstDayHint, openFarm, ownDayLines, requireFarm } from "./farms.ts";
import { allowedNow, joinMarket, releaseShare, reservedFor, todayOf, updateToday } from "./market.ts";
import { farmOf, marketOf } from "./records.ts";

export function priceLines(turn: Turn): string[] {
  const { rules, weekday } = turn;
  const farm = farmOf(turn, turn.me);
  const market = marketOf(turn);
  const demand = eggDemand(weekday, rules);
  const lines = [
    `Grubs: ${dollars(rules.grubCents)} each, up to ${rules.dailyGrubs} a day. A chicken eats ${rules.feedGrubs} a night, or is sold for ${dollars(rules.chickenCents)}.`,
    `Eggs: ${dollars(rules.dozenCents)} a dozen. ${demand > 0 ? `Customers want ${demand} dozen from a farm` : "The market is closed"} on ${weekday}s.`,
    ...forecastLines(turn),
  ];
  if (market) {
    lines.push(
      `The market is scarce. Open to all: ${counted(market.open.grubs, "grub")} and orders for ${market.open.dozens} dozen.`,
    );
  }
  if (!farm) return lines;
  if (market?.reserving) {
    const { grubs, dozens } = reservedFor(todayOf(turn, farm), market);
    lines.push(
      `Kept for you until ${turn.tickMs > 0 ? "midday or " : ""}your sleep: ${counted(grubs, "grub")} and orders for ${dozens} dozen.`,
    );
  }
  const { grubs, dozens } = allowedNow(turn, farm);
  return [...lines, `Today you can still buy ${counted(grubs, "grub")} and sell ${dozens} dozen.`];
}

function startFarm(turn: Turn): void {
  const { me } = turn;
  const [old, { round }] = [farmOf(turn, me), turn.player(me)];
  if (old && !isOver(old.books, turn.rules)) {
    throw new Refusal("farm_running", "Your farm is still running, and has a future. To see it, type: farm");
  }
  const hadShare = old !== null && todayOf(turn, old).share !== null;
  if (old) {
    releaseShare(turn, me);
    closeFarm(turn, me, "given up");
    turn.reply(`You give up the old farm. Your farm lasted ${counted(old.books.day - 1, "day")}.`);
  }
  const farm = openFarm(turn, me, round !== null);
  // One share a day for each player, however many farms they open.
  if (hadShare && !round) updateToday(turn, me, { share: { grubs: 0, dozens: 0 } });
  joinMarket(turn, [me]);
  turn.reply(
    round ? "You open a practice farm. It is unranked and cannot trade." : "You open a chicken farm.",
    farmLine(turn, me),
    ...ownDayLines(turn, me),
    firstDayHint(turn, farm, true),
  );
  turn.deed({ name: "open farm", player: me });
}

export const FARM_COMMANDS: Command[] = [
  {
    name: "farm start",
    aliases: ["start farm"],
    help: "Open a chicken farm, and outlast the rising rent",
    details: [
      "Each night the flock eats, lays and hatches, and the rent is paid. Below $0.00, the farm is over.",
      "Outside a round, a farm that you are not there to tend is shut for the day, and loses nothing.",
    ],
    move: true,
    destroys(reader, id) {
      const old = farmOf(reader, id);
      return old !== null && isOver(old.books, reader.rules);
    },
    run: startFarm,
  },
  {
    name: "farm",
    ignores: ["status"],
    help: "See your farm's day, rent, balance and stock",
    run(turn) {
      requireFarm(turn);
      turn.reply(farmLine(turn, turn.me), ...ownDayLines(turn, turn.me), ...farmOverLines(turn, turn.me));
    },
  },
  { name: "prices", help: "See today's prices, stock and demand", run: (turn) => turn.reply(...priceLines(turn)) },
];
