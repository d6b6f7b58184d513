import { parseCount } from "../../../shared/amounts.ts";
import { DOZEN, eggDemand, feedShortfall, hatch, maxGrubs, sellDozens } from "../../../shared/games/farm.ts";
import { dollars } from "../../../shared/money.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import { allowedNow, closeFarm, farmLine, openFarm, purchaseGrubs, requireFarm } from "../farms.ts";
import { joinMarket, recordBusiness, releaseShare, reservedFor, todayOf, updateToday } from "../market.ts";
import type { TownFarm } from "../records.ts";
import type { Turn } from "../turn.ts";
import type { Command } from "./command.ts";
import { withPurse } from "./purse.ts";

/** Names the limit that leaves only `most` grubs to buy. */
function tooManyGrubs(turn: Turn, farm: TownFarm, most: number): Refusal {
  const { rules } = turn;
  const left = rules.dailyGrubs - todayOf(farm, turn.clock.dawns).grubs;
  const instead = most > 0 ? `Try: buy ${most} grubs` : "Try again tomorrow.";
  if (most >= left) {
    return new Refusal(
      "over_limit",
      `A farm may buy ${rules.dailyGrubs} grubs a day, and you have ${most} to go. ${instead}`,
    );
  }
  if (most < maxGrubs(farm.books.balanceCents, rules)) {
    return new Refusal("over_limit", `Grubs are scarce, and the market has ${most} left for you. ${instead}`);
  }
  const price = dollars(rules.grubCents);
  const advice = most > 0 ? instead : "To raise money, type: sell eggs";
  return new Refusal("not_enough_money", `At ${price} each, your balance pays for ${counted(most, "grub")}. ${advice}`);
}

/** With no amount, buys what tonight's feed lacks, as far as it can. */
export function buyGrubsInTown(turn: Turn, amount: string | undefined): void {
  const asked = amount === undefined ? undefined : parseCount(amount, "buy 8 grubs");
  const farm = requireFarm(turn);
  const short = feedShortfall(farm.books, turn.rules);
  if (asked === undefined && short === 0) {
    turn.reply("Your flock has all the grubs that it needs for tonight.");
    return;
  }
  withPurse(turn, "farm", () => {
    const most = allowedNow(turn, farm).grubs;
    const count = asked ?? Math.min(short, most);
    if (count > most || count === 0) throw tooManyGrubs(turn, farm, most);
    turn.reply(...purchaseGrubs(turn, turn.me, farm, count));
    if (count < short) turn.reply(`Tonight's feed is still ${counted(short - count, "grub")} short.`);
  });
}

/** Names the limit that leaves only `most` dozens to sell. */
function tooManyDozens(turn: Turn, farm: TownFarm, most: number): Refusal {
  const demand = eggDemand(turn.weekday, turn.rules);
  const { eggs } = farm.books;
  const instead = most > 0 ? `Try: sell ${most} dozen` : "Try again tomorrow.";
  if (demand === 0) {
    return new Refusal("market_closed", `The egg market is closed on ${turn.weekday}s. Your eggs will keep.`);
  }
  if (most >= demand - todayOf(farm, turn.clock.dawns).dozens) {
    return new Refusal(
      "over_limit",
      `Customers want ${demand} dozen from a farm today, and ${most} more from yours. ${instead}`,
    );
  }
  if (most < Math.floor(eggs / DOZEN)) {
    return new Refusal("over_limit", `Customers are scarce, and want ${most} more dozen from you. ${instead}`);
  }
  return new Refusal("not_enough_goods", `You have ${counted(eggs, "egg")}, and they sell by the dozen. ${instead}`);
}

/** With no number of dozens, sells all that the market takes. */
export function sellEggsInTown(turn: Turn, asked: number | undefined): void {
  const farm = requireFarm(turn);
  const most = allowedNow(turn, farm).dozens;
  const dozens = asked ?? most;
  if (dozens > most || dozens === 0) throw tooManyDozens(turn, farm, most);
  withPurse(turn, "farm", () => {
    const { state, lines } = sellDozens(farm.books, dozens, turn.weekday, turn.rules);
    recordBusiness(turn, turn.me, { ...farm, books: state }, { grubs: 0, dozens });
    turn.reply(...lines);
  });
}

export function priceLines(turn: Turn): string[] {
  const { rules, weekday } = turn;
  const { farm } = turn.mine;
  const market = turn.find("market");
  const demand = eggDemand(weekday, rules);
  const lines = [
    `Grubs: ${dollars(rules.grubCents)} each, up to ${rules.dailyGrubs} a day. A chicken eats ${rules.feedGrubs} a night, or is sold for ${dollars(rules.chickenCents)}.`,
    `Eggs: ${dollars(rules.dozenCents)} a dozen. ${demand > 0 ? `Customers want ${demand} dozen from a farm` : "The market is closed"} on ${weekday}s.`,
  ];
  if (market) {
    lines.push(
      `The market is scarce. Open to all: ${counted(market.open.grubs, "grub")} and orders for ${market.open.dozens} dozen.`,
    );
  }
  if (!farm) return lines;
  if (market?.reserving) {
    const { grubs, dozens } = reservedFor(todayOf(farm, turn.clock.dawns), market);
    lines.push(
      `Kept for you until ${turn.tickMs > 0 ? "midday or " : ""}your sleep: ${counted(grubs, "grub")} and orders for ${dozens} dozen.`,
    );
  }
  const { grubs, dozens } = allowedNow(turn, farm);
  return [...lines, `Today you can still buy ${counted(grubs, "grub")} and sell ${dozens} dozen.`];
}

function startFarm(turn: Turn): void {
  const { me, rules } = turn;
  const { farm: old, round } = turn.mine;
  if (old && (old.books.chickens > 0 || hatch(old.books.eggs, rules) > 0)) {
    throw new Refusal("farm_running", "Your farm is still running, and has a future. To see it, type: farm");
  }
  const hadShare = old !== null && todayOf(old, turn.clock.dawns).share !== null;
  if (old) {
    releaseShare(turn, me);
    closeFarm(turn, me, "given up");
    turn.reply(`You give up the old farm. Your farm lasted ${counted(old.books.day - 1, "day")}.`);
  }
  openFarm(turn, me, round !== null);
  // One share a day for each player, however many farms they open.
  if (hadShare && !round) updateToday(turn, me, { share: { grubs: 0, dozens: 0 } });
  joinMarket(turn, [me]);
  turn.reply(
    round ? "You open a practice farm. It is unranked and cannot trade." : "You open a chicken farm.",
    farmLine(turn, me),
    "Each day, type: buy grubs, then: sell eggs, then: sleep",
  );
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
    run: startFarm,
  },
  {
    name: "farm",
    ignores: ["status"],
    help: "See your farm's day, rent, balance and stock",
    run(turn) {
      requireFarm(turn);
      turn.reply(farmLine(turn, turn.me));
    },
  },
  { name: "prices", help: "See today's prices, stock and demand", run: (turn) => turn.reply(...priceLines(turn)) },
];
