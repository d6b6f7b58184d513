import { DOZEN, parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { stockOf } from "../../commons/trade/goods.ts";
import { SHARE, type Good } from "./plans.ts";
import { contribute, replyProgress, requireSite } from "./progress.ts";
import { amountOf, lacking, roomFor, type Site } from "./site.ts";

const GOODS: readonly Good[] = ["flowers", "eggs"];
const FILLER = new Set("a an all and both everything my of please some the anyway".split(" "));

const singular = (good: Good) => good.slice(0, -1);

export function held(reader: WorldReader, id: number, good: Good): number {
  return stockOf(reader, singular(good)).held(reader, id, singular(good));
}

function harmOf(reader: WorldReader, id: number, good: Good, count: number): string | undefined {
  return stockOf(reader, singular(good)).harmOfGiving?.(reader, id, singular(good), count);
}

/** How many of a good the site would take from this player today. */
function giftSize(reader: WorldReader, id: number, site: Site, good: Good, asked = Infinity): number {
  return Math.min(asked, held(reader, id, good), roomFor(reader, id, site, good));
}

/** The goods that the town may ask this player for: those that the site would take, and that they can spare. */
export function givable(reader: WorldReader, id: number, site: Site): Good[] {
  return GOODS.filter((good) => {
    const count = giftSize(reader, id, site, good);
    return count > 0 && !harmOf(reader, id, good, count);
  });
}

export function howToGet(turn: Turn, good: Good): string {
  return stockOf(turn, singular(good)).howToGet?.(turn, singular(good), SHARE[good]) ?? "";
}

function whyNot(turn: Turn, site: Site, good: Good): Refusal {
  if (site.lacks[good] === 0) {
    return new Refusal("over_limit", `The ${site.plan.name} has all its ${good}. It lacks ${lacking(turn, site)}.`);
  }
  if (roomFor(turn, turn.me, site, good) === 0) {
    return new Refusal("over_limit", `You have given today's share of ${amountOf(good, SHARE[good])}. More tomorrow.`);
  }
  return new Refusal("not_enough_goods", `You have no ${good}. ${howToGet(turn, good)}`);
}

function give(turn: Turn, site: Site, good: Good, asked: number | undefined): void {
  const [has, room] = [held(turn, turn.me, good), roomFor(turn, turn.me, site, good)];
  const count = Math.min(asked ?? has, room);
  if (count > has) throw new Refusal("not_enough_goods", `You have only ${amountOf(good, has)}. Type: donate ${good}`);
  stockOf(turn, singular(good)).setHeld(turn, turn.me, singular(good), has - count, true);
  contribute(turn, good, count);
  if (asked !== undefined && asked > count) {
    const limit = count === site.lacks[good] ? "It needed no more" : `A day's share is ${amountOf(good, SHARE[good])}`;
    turn.reply(`${limit}, so you keep the rest.`);
  }
  turn.deed({ name: "donate", player: turn.me, thing: singular(good), count });
}

/** The goods that a line names, if any, and how many. Whatever follows "to" can only be the work. */
function readGift(typed: readonly string[]): { named: readonly Good[]; asked: number | undefined } {
  const end = typed.findIndex((word) => /^(to|for|towards?)$/.test(word));
  const words = end === -1 ? typed : typed.slice(0, end);
  const goodOf = (word: string) => GOODS.find((good) => good === word || good === `${word}s`);
  const named = GOODS.filter((good) => words.some((word) => goodOf(word) === good));
  const rest = words.filter((word) => !goodOf(word) && !FILLER.has(word) && word !== "dozen");
  if (rest.some((word) => /^\p{L}|\$/u.test(word))) {
    throw new Refusal(
      "bad_usage",
      "The works take flowers, eggs and labour. Type: donate flowers, donate eggs or build",
    );
  }
  const unit = words.includes("dozen") ? DOZEN : 1;
  const isOne = unit > 1 || words.includes("a") || words.includes("an");
  const asked = rest.length > 0 ? parseCount(rest[0], "donate 5 eggs") * unit : isOne ? unit : undefined;
  if (rest.length > 1 || (asked !== undefined && named.length !== 1)) {
    throw new Refusal("bad_usage", "Give one number and one thing, as in: donate 5 flowers, or: donate 5 eggs");
  }
  const isAll = named.length === 0 && words.some((word) => /^(all|both|everything)$/.test(word));
  return { named: isAll ? GOODS : named, asked };
}

export function donate(turn: Turn, words: readonly string[]): void {
  if (turn.meta.round) {
    throw new Refusal(
      "round_running",
      "During a round, the works take labour and no goods. In the square, type: build",
    );
  }
  const { named, asked } = readGift(words);
  const site = requireSite(turn, ["donate", ...(named.length > 1 ? ["all"] : [asked ?? [], named].flat())].join(" "));
  if (site.percent === 100) {
    throw new Refusal("over_limit", `The ${site.plan.name} lacks nothing but a good pull. Type: build`);
  }
  const meant = named.length > 0 ? named : GOODS;
  const goods = meant.filter((good) => giftSize(turn, turn.me, site, good) > 0);
  if (goods.length === 0) {
    const reasons = meant.map((good) => whyNot(turn, site, good));
    const labour = roomFor(turn, turn.me, site, "shifts") > 0 ? ["Your two hands are welcome today. Type: build"] : [];
    throw new Refusal(reasons[0]?.code ?? "not_allowed", ...reasons.flatMap(({ lines }) => lines), ...labour);
  }
  if (named.length === 0 && goods.length > 1) {
    throw new Refusal("bad_usage", "Flowers, eggs or both? Type: donate flowers, donate eggs or donate all");
  }
  const warnings = (words.includes("anyway") ? [] : goods).flatMap((good) => {
    const count = giftSize(turn, turn.me, site, good, asked);
    const harm = harmOf(turn, turn.me, good, count);
    return harm ? { good, lines: [harm, `To give them all the same, type: donate ${count} ${good} anyway`] } : [];
  });
  const lines = warnings.flatMap((each) => each.lines);
  if (warnings.length === goods.length) throw new Refusal("not_allowed", ...lines);
  for (const good of goods) if (!warnings.some((each) => each.good === good)) give(turn, site, good, asked);
  turn.reply(...lines);
  replyProgress(turn);
}
