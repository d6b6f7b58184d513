/** What the hen does by herself: she gets out, wanders about, and in the end goes home. */
import type { Turn } from "../../core/module.ts";
import { exitsOf } from "../../core/places.ts";
import { CENTRE, WAYS, type Place, type Way } from "../../core/town.ts";
import { nth } from "../../core/wording.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { sendPassingNews, anybodyPresent, presentIn } from "../../core/crowd.ts";
import { HEN, henName, whereIsHen } from "./records.ts";

export const WANDER_TICKS = 8;
const DAYS_OUT = 3;
const DAYS_IN = { least: 3, most: 5 };

const ESCAPES = [
  "has tunnelled out of the coop with a spoon",
  "has left the coop, disguised as a smaller hen",
  "has walked out over the rent",
  "has got out. She had been seen studying the latch",
  "has left a dummy on her perch, and gone",
] as const;

const GAITS = ["strolls", "struts", "tiptoes", "scuttles"] as const;

export interface Exit {
  readonly way: Way;
  readonly to: Place;
}

/** She keeps to the level, so a place with only a stair besides is still a dead end. */
export const hensExits = (turn: Turn, place: Place): Exit[] => exitsOf(turn, place).filter(({ way }) => WAYS[way].step);

/** An exit is watched by whoever stands where it leads, unless they are idle. */
export function unwatchedExits(turn: Turn, place: Place): Exit[] {
  return hensExits(turn, place).filter(({ to }) => presentIn(turn, to.id).length === 0);
}

/** She has dice of her own, so that chasing her never changes the luck of anybody's game. */
function roll(turn: Turn, below: number): number {
  const { escapes, bolts } = HEN.of(turn);
  return turn.dice(`hen ${escapes} ${bolts} ${turn.clock.tick}`)(below);
}

/** Sends her down one of these exits, if there are any, and says which. */
export function leaveBy(turn: Turn, exits: readonly Exit[]): Exit | undefined {
  const exit = exits[roll(turn, Math.max(1, exits.length))];
  HEN.update(turn, { wandersAt: turn.clock.tick + WANDER_TICKS, ...(exit && { room: exit.to.id }) });
  return exit;
}

export function goHome(turn: Turn): void {
  const daysIn = DAYS_IN.least + roll(turn, DAYS_IN.most - DAYS_IN.least + 1);
  HEN.update(turn, { room: null, changesOn: turn.clock.dawns + daysIn, bolts: 0, helpers: [] });
}

export function wander(turn: Turn): void {
  const { room, wandersAt, bolts } = HEN.of(turn);
  if (room === null || turn.clock.tick < wandersAt) return;
  const from = whereIsHen(turn);
  // With only idle players in town she goes home, or every later tick would search them again.
  if (!from || !anybodyPresent(turn)) return goHome(turn);
  // Once she has bolted she takes no watched exit, so players who have cornered her need not hurry.
  const isWary = bolts > 0 || presentIn(turn, from.id).length > 0;
  const exit = leaveBy(turn, isWary ? unwatchedExits(turn, from) : hensExits(turn, from));
  if (!exit) return;
  const goes = `${henName(turn)} the hen ${nth(GAITS, roll(turn, GAITS.length))}`;
  sendChatter(turn, { to: { room: from.id }, line: `${goes} off to the ${exit.to.name}.` });
  sendChatter(turn, { to: { room: exit.to.id }, line: `${goes} in, looking innocent. Type: catch hen` });
}

/** At dawn. */
export function comeOrGo(turn: Turn): void {
  const { room, changesOn, escapes } = HEN.of(turn);
  const { dawns, tick } = turn.clock;
  if (dawns < changesOn || turn.meta.round || !anybodyPresent(turn)) return;
  if (room !== null) {
    sendPassingNews(turn, `News: ${henName(turn)} the hen has seen the world, and gone home by herself.`);
    return goHome(turn);
  }
  HEN.update(turn, { room: CENTRE, changesOn: dawns + DAYS_OUT, wandersAt: tick + WANDER_TICKS, escapes: escapes + 1 });
  sendPassingNews(
    turn,
    `News: ${henName(turn)} the hen ${nth(ESCAPES, escapes)}.`,
    "She is loose in the square. Go there, and type: catch hen",
  );
}
