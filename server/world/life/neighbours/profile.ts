/** What a player has written of themselves, and what `look NAME` shows. */
import { openParts } from "../../core/closed.ts";
import type { Turn } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { nameBlanker, type NameChange } from "../../core/typed-names.ts";
import { statusLines } from "../../core/view.ts";
import { nth } from "../../core/wording.ts";
import { lookAtBelonging } from "../../commons/places/belongings.ts";
import { nameFor, isLookAround, ownerNamed } from "../../commons/places/nouns.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";
import { mayRead, PROFILES, type Writings, type Subject } from "../../commons/talk/public-text.ts";
import { titleOf } from "../../commons/talk/voice.ts";
import { ribbonsLine } from "../ribbons/earned.ts";

const SELF: Subject = {
  word: "me",
  pattern: /^(me|myself|self)(?![^\s:,=.])/i,
  deed: "describes themselves",
  example: "Tall, and mostly straw.",
  shownBy: "look me",
  read: (reader, id) => PROFILES.of(reader, id).description,
  write: (turn, id, description) => PROFILES.update(turn, id, { description }),
};

export const PROFILE_WRITINGS: Writings = {
  subject: SELF,
  list(reader, author) {
    const { description, hen } = PROFILES.of(reader, author);
    return [description && `Themselves: "${description}"`, hen && `Their hen: "${hen}"`].filter(Boolean);
  },
  takeDown: (turn, author) => turn.delete(PROFILES, author),
};

export function blankProfiles(turn: Turn, player: number, change: NameChange): void {
  const blank = nameBlanker(turn, player, change);
  for (const [id, before] of turn.all(PROFILES)) {
    const description = blank(before.description);
    // A hen who was named after them is better off nameless than called "(removed)".
    const hen = blank(before.hen) === before.hen ? before.hen : "";
    if (description !== before.description || hen !== before.hen) turn.put(PROFILES, id, { description, hen });
  }
}

const UNDESCRIBED = [
  "Muddy to the knee, and thinking about money.",
  "Sleeves rolled up, one further than the other.",
  "Straw in the hair, and a sum on the back of one hand.",
  "Has the look of somebody with a plan, or most of one.",
  "Grass stains, mainly.",
  "Pockets full of string and good intentions.",
  "Wears boots that were bought to be grown into.",
] as const;

function whereabouts(turn: Turn, id: number): string {
  const name = `${titleOf(turn, id)}${turn.name(id)}`;
  if (id === turn.me) return `You are ${name}.`;
  if (!turn.presence.has(id)) return `${name} is out of town.`;
  const place = placeOf(turn, id);
  const where = place.id === turn.player(turn.me).room ? "here" : `at the ${place.name}`;
  return `${name} is ${where}${turn.isAsleep(id) ? ", asleep" : turn.presence.isPresent(id, turn.nowMs) ? "" : ", miles away"}.`;
}

function portrait(turn: Turn, id: number): string[] {
  const { me } = turn;
  const name = turn.name(id);
  const description = mayRead(turn, me, id) ? PROFILES.of(turn, id).description : "";
  const ownHint = description === "" ? "To say what you really look like, type: describe me TEXT" : "";
  const othersHint = `Try: ${turn.presence.has(id) ? `wave ${name}` : `note ${name} hello`}, or: visit ${name}`;
  return [
    `${whereabouts(turn, id)} ${description === "" ? nth(UNDESCRIBED, id) : `"${description}"`}`,
    ribbonsLine(turn, id, 5),
    // The farm's line is the only one that does not name its game.
    ...statusLines(turn, id, id === me).map((line) => line.replace(/^(?=Day \d)/, "Farm: ")),
    ...openParts(turn, GLANCES).flatMap((glance) => glance.portrait?.(turn, id) ?? []),
    id === me ? ownHint : othersHint,
  ].filter(Boolean);
}

/** Whether `look` has a meaning of its own for this noun, where the actor stands. */
function isInView(turn: Turn, noun: string): boolean {
  const { things } = placeOf(turn, turn.me);
  return nameFor(noun, things.keys()) !== undefined || lookAtBelonging(turn, noun) !== undefined;
}

export function lookAtPlayer(turn: Turn, noun: string, typed: string): string[] | undefined {
  if (/^(me|myself|self)$/.test(noun) && !typed.startsWith("@")) return portrait(turn, turn.me);
  const id = ownerNamed(turn, typed);
  if (id === undefined || isLookAround(noun)) return undefined;
  // A player who is called Statue comes before the statue only while they are in the same place.
  const isHere = turn.presence.in(turn.player(turn.me).room).has(id);
  return isHere || !isInView(turn, noun) ? portrait(turn, id) : undefined;
}
