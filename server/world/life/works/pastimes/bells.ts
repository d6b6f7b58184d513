/** The clock tower: count the strokes in turn, with ding for every third and dong for every fifth. */
import { Refusal } from "../../../../../shared/refusal.ts";
import { counted } from "../../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../../core/module.ts";
import { presentIn } from "../../../core/crowd.ts";
import { nth } from "../../../core/wording.ts";
import { report } from "../../../commons/news/news.ts";
import { WORKS } from "../records.ts";
import { tellOnlookers, type Pastime } from "./pastime.ts";

const PLACE = "clock tower";
const FULL_PEAL = 1000;
const RULE = "Count in turn, but ring ding for every third stroke, dong for every fifth, and ding dong for both.";

const CLANGS = [
  "CLANK. Every pigeon in town takes off.",
  "CLONK. Far below, the mayor drops a sandwich.",
  "BLANG. The duck files a complaint.",
] as const;

function callFor(stroke: number): string {
  return [...(stroke % 3 === 0 ? ["ding"] : []), ...(stroke % 5 === 0 ? ["dong"] : [])].join(" ") || String(stroke);
}

function sight(reader: WorldReader): string[] {
  const { strokes, best } = WORKS.of(reader).peal;
  const now =
    strokes === 0 ? "To start a peal, type: ring 1" : `The peal stands at ${strokes}. Type: ring, and what is next`;
  return [RULE, `${best > 0 ? `The record is ${counted(best, "stroke")}. ` : ""}${now}`];
}

function ring(turn: Turn, words: readonly string[]): void {
  const { me } = turn;
  const call = words
    .filter((word) => !/^(the|bells?)$/.test(word))
    .join(" ")
    .replace(/^ding-?dong$/, "ding dong");
  if (call === "") return turn.reply(...sight(turn));
  if (!/^(\d{1,4}|ding|dong|ding dong)$/.test(call)) {
    throw new Refusal("bad_usage", "The bells know only numbers, ding, dong and ding dong. For the rule, type: ring");
  }
  const { strokes: before, ringers, best } = WORKS.of(turn).peal;
  const [last, partner] = ringers;
  if (last === me && partner !== undefined && presentIn(turn, PLACE).includes(partner)) {
    throw new Refusal("not_allowed", `Your rope is still swinging. It is ${turn.name(partner)}'s turn, or anybody's.`);
  }
  const strokes = before + 1;
  const isRight = call === callFor(strokes);
  const reached = isRight ? strokes : before;
  const after: string[] = [];
  if (isRight && strokes < FULL_PEAL) {
    WORKS.update(turn, { peal: { strokes, ringers: [me, ...ringers.filter((id) => id !== me)].slice(0, 2), best } });
    if (strokes === best + 1 && best > 0) after.push("That passes the record. Nobody breathe.");
    else if (strokes % 15 === 0) after.push("Both bells at once. It rolls out over the lawns, and the town looks up.");
  } else {
    WORKS.update(turn, { peal: { strokes: 0, ringers: [], best: Math.max(best, reached) } });
    after.push(
      isRight ? "A full peal! The town suspects a program." : `${nth(CLANGS, before)} It wanted: ${callFor(strokes)}.`,
      `The peal ends at ${reached}${reached > best ? ", a town record" : ""}. To start again, type: ring 1`,
    );
    if (reached > best && reached >= 15) report(turn, me, ` ended a peal of ${reached} strokes`, true);
  }
  turn.reply(`You ring: ${call.toUpperCase()}`, ...after);
  tellOnlookers(turn, `${turn.name(me)} rings: ${call.toUpperCase()}`, ...after);
}

export const bells: Pastime = {
  place: PLACE,
  command: {
    name: "ring",
    usage: ["ring", "ring N", "ring ding", "ring dong", "ring ding dong"],
    help: "At the clock tower, ring the next stroke of the peal",
    details: [RULE, `One slip ends the peal. A full one is ${FULL_PEAL} strokes.`],
    run: (turn, { words }) => ring(turn, words),
  },
  sight,
  moves: (reader) =>
    [String(WORKS.of(reader).peal.strokes + 1), "ding", "dong", "ding dong"].map((call) => ({
      label: `Ring ${call}`,
      line: `ring ${call}`,
    })),
  erase(turn, id) {
    const { peal } = WORKS.of(turn);
    WORKS.update(turn, { peal: { ...peal, ringers: peal.ringers.filter((each) => each !== id) } });
  },
};
