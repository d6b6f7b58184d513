/** Buying grubs and selling eggs. */
import { DOZEN, parseCount } from "../../../../shared/amounts.ts";
import { eggDemand, feedShortfall, maxGrubs, sellDozens } from "../../../../shared/games/farm.ts";
import { CEILINGS } from "../../../../shared/limits.ts";
import { dollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import type { Module, Order, Turn } from "../../core/module.ts";
import { shownPurse, withPurse } from "../../core/purse.ts";
import { ceilingLine, withinCeilings } from "./ceilings.ts";
import { FARM_BALANCE, farmOverLines, purchaseGrubs, requireFarm } from "./farms.ts";
import { hungerLines } from "./hunger.ts";
import { allowedNow, recordBusiness, todayOf } from "./market.ts";
import type { TownFarm } from "./records.ts";

const TOMORROW = "Try again tomorrow.";

/** Runs a purchase or a sale. If the farm is over, says so in place of "try again tomorrow". */
function trading(turn: Turn, business: () => void): void {
  const over = () => farmOverLines(turn, turn.me);
  try {
    business();
  } catch (error) {
    if (!(error instanceof Refusal) || over().length === 0) throw error;
    throw new Refusal(error.code, ...error.lines.map((line) => line.replace(` ${TOMORROW}`, "")), ...over());
  }
  turn.reply(...over());
}

/** Names the limit that leaves only `most` grubs to buy. */
function tooManyGrubs(turn: Turn, farm: TownFarm, most: number): Refusal {
  const { rules } = turn;
  const left = rules.dailyGrubs - todayOf(turn, farm).grubs;
  const instead = most > 0 ? `Try: buy ${most} grubs` : TOMORROW;
  if (farm.books.grubs + most >= CEILINGS.grubs) return new Refusal("over_limit", `${ceilingLine("grubs")} ${instead}`);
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
  const advice = most === 0 && allowedNow(turn, farm).dozens > 0 ? "To raise money, type: sell eggs" : instead;
  return new Refusal("not_enough_money", `At ${price} each, your balance pays for ${counted(most, "grub")}. ${advice}`);
}

/** With no amount, buys what tonight's feed lacks, as far as it can. */
function buyGrubsInTown(turn: Turn, amount: string | undefined): void {
  const asked = amount === undefined ? undefined : parseCount(amount, "buy 8 grubs");
  const farm = requireFarm(turn);
  const short = feedShortfall(farm.books, turn.rules);
  if (asked === undefined && short === 0) {
    turn.reply("Your flock has all the grubs that it needs for tonight.");
    return;
  }
  withPurse(turn, FARM_BALANCE, () => {
    const most = allowedNow(turn, farm).grubs;
    const count = asked ?? Math.min(short, most);
    if (count > most || count === 0) throw tooManyGrubs(turn, farm, most);
    turn.reply(...purchaseGrubs(turn, turn.me, farm, count));
    if (count < short) turn.reply(`Tonight's feed is still ${counted(short - count, "grub")} short.`);
    turn.deed({ name: "buy", player: turn.me, thing: "grub", count });
  });
}

/** Names the limit that leaves only `most` dozens to sell. */
function tooManyDozens(turn: Turn, farm: TownFarm, most: number): Refusal {
  const demand = eggDemand(turn.weekday, turn.rules);
  const { eggs } = farm.books;
  const instead = most > 0 ? `Try: sell ${most} dozen` : TOMORROW;
  if (demand === 0) {
    return new Refusal("market_closed", `The egg market is closed on ${turn.weekday}s. Your eggs will keep.`);
  }
  if (most >= demand - todayOf(turn, farm).dozens) {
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
function sellEggsInTown(turn: Turn, asked: number | undefined): void {
  const farm = requireFarm(turn);
  const most = allowedNow(turn, farm).dozens;
  const dozens = asked ?? most;
  if (dozens > most || dozens === 0) throw tooManyDozens(turn, farm, most);
  withPurse(turn, FARM_BALANCE, () => {
    const { state, lines } = sellDozens(farm.books, dozens, turn.weekday, turn.rules);
    const { books, lines: ceilings } = withinCeilings(state);
    recordBusiness(turn, turn.me, { ...farm, books }, { grubs: 0, dozens });
    turn.reply(...lines, ...ceilings);
    turn.deed({ name: "sell", player: turn.me, thing: "egg", count: dozens * DOZEN });
  });
}

function dozensOfEggs(amount: string | undefined): number {
  const eggs = parseCount(amount, "sell 12 eggs");
  if (eggs % DOZEN === 0) return eggs / DOZEN;
  throw new Refusal(
    "bad_amount",
    `Eggs sell by the dozen, so in multiples of ${DOZEN}. To sell all that you can, type: sell eggs`,
  );
}

/** An order with no noun, typed where the prompt shows the farm's balance. */
function isBare({ noun, words }: Order, turn: Turn): boolean {
  return noun === "" && words.length > 0 && shownPurse(turn, turn.me) === FARM_BALANCE;
}

export const FARM_SHOP: NonNullable<Module["shop"]> = {
  buy: [
    {
      noun: "grubs",
      usage: ["N grubs", "grubs"],
      details: [
        '"buy grubs" buys what tonight\'s feed lacks, as far as it can.',
        'At the coop and market, a bare "buy 5" means grubs.',
      ],
      matches: (order, turn) =>
        /^(grubs?|feed)$/.test(order.noun) || (order.amount !== undefined && isBare(order, turn)),
      run: (turn, { amount }) => trading(turn, () => buyGrubsInTown(turn, amount)),
    },
  ],
  sell: [
    {
      noun: "dozen",
      usage: ["N dozen", "N eggs", "eggs"],
      details: ['"sell eggs" sells all that the market takes.', 'A bare "sell 3" means dozens at the coop and market.'],
      matches: (order, turn) => /^(eggs?|dozens?( (of )?eggs?)?)$/.test(order.noun) || isBare(order, turn),
      run(turn, { amount, noun }) {
        const count = () => (noun.startsWith("egg") ? dozensOfEggs(amount) : parseCount(amount, "sell 1 dozen"));
        const asked = amount === undefined && !noun.startsWith("dozen") ? undefined : count();
        trading(turn, () => sellEggsInTown(turn, asked));
        turn.reply(...hungerLines(turn, turn.me));
      },
    },
  ],
};
