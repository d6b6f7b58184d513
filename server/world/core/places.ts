/** Where players are, and who is beside them. */
import type { Memory, Turn, WorldReader } from "./module.ts";
import { Slot } from "./slot.ts";
import { CENTRE, type Place, type Way } from "./town.ts";

/** Why a place from the town's files is closed for now, as one is that has yet to be built. */
export const CLOSED_PLACES = new Slot<(reader: WorldReader, id: string) => string | undefined>();

/** Places that are in no file, by their id. Such an id should hold a colon, which no name in a file can. */
export const EXTRA_PLACES = new Slot<(reader: WorldReader, id: string, viewer?: number) => Place | undefined>();

/** With no `to`, it is a locked door. */
export interface WayOut {
  readonly way: Way;
  readonly to: Place | undefined;
}

/** The ways from where one player stands, with the keys that they have. */
export const OWN_WAYS = new Slot<(reader: WorldReader, id: number) => readonly WayOut[]>();

/** In a bigger crowd, comings and goings would drown out the game. */
export const CROWD = 50;

/** Undefined for a place that is closed, or gone. What a player has built is there only for a `viewer` who may read it. */
export function findPlace(reader: WorldReader, id: string, viewer?: number): Place | undefined {
  const { blueprint } = reader;
  const place = blueprint.town.places.get(id);
  // The five landmarks never close, and nearly every reply asks for one.
  if (place?.landmark === id) return place;
  if (place) return blueprint.all(CLOSED_PLACES).some((closes) => closes(reader, id)) ? undefined : place;
  for (const find of blueprint.all(EXTRA_PLACES)) {
    const extra = find(reader, id, viewer);
    if (extra) return extra;
  }
  return undefined;
}

export function placeOf(reader: WorldReader, id: number): Place {
  const place = findPlace(reader, reader.player(id).room, id) ?? findPlace(reader, CENTRE);
  if (!place) throw new Error(`The town has no ${CENTRE}.`);
  return place;
}

/** The places from the town's files that are open to everybody. */
export function openPlaces(reader: WorldReader): Place[] {
  return [...reader.blueprint.town.places.values()].flatMap(({ id, innerName }) =>
    innerName ? [] : (findPlace(reader, id) ?? []),
  );
}

/** The ways with no door. */
export function exitsOf(reader: WorldReader, place: Place, viewer?: number): { way: Way; to: Place }[] {
  return [...place.exits].flatMap(([way, id]) => {
    const to = findPlace(reader, id, viewer);
    return to ? [{ way, to }] : [];
  });
}

/** With a class in town, a teacher hears of comings and goings once in each gap, as a count. */
const PRESENCE_DIGEST = { classSize: 8, gapMs: 15_000 };

/** For each teacher who has heard one lately: when the next is due, and how many have been held back. */
const HELD_PRESENCE_LINES: Memory<Map<number, { dueMs: number; held: number }>> = () => new Map();

/** Whether a teacher should hear this line itself. If not, it is counted, and the count is sent when it is due. */
function countOrTellTeacher(turn: Turn, id: number, newLines: 0 | 1): boolean {
  const busy = turn.recall(HELD_PRESENCE_LINES);
  const { dueMs, held } = busy.get(id) ?? { dueMs: 0, held: 0 };
  const [untold, isDue] = [held + newLines, dueMs <= turn.nowMs];
  const next = isDue ? { dueMs: turn.nowMs + PRESENCE_DIGEST.gapMs, held: 0 } : { dueMs, held: untold };
  turn.onCommit(() => busy.set(id, next));
  if (isDue && held > 0) {
    const count = `${untold} more ${untold === 1 ? "has" : "have"} come or gone`;
    turn.send({ to: id, kind: "presence", lines: [`${count}. To see the class, type: roster`] });
  }
  return isDue && held === 0;
}

/** Each tick, sends the counts that are due. Otherwise a count would wait until somebody else came or went. */
export function sendPresenceCounts(turn: Turn): void {
  const busy = turn.recall(HELD_PRESENCE_LINES);
  for (const [id, { dueMs, held }] of busy) {
    if (held > 0) countOrTellTeacher(turn, id, 0);
    else if (dueMs <= turn.nowMs) busy.delete(id);
  }
}

/** Tells the others in a place that the actor comes or goes, as in "leaves town". */
export function tellBystanders(turn: Turn, room: string, deed: string): void {
  const here = turn.presence.in(room);
  const listeners = here.size - Number(here.has(turn.me));
  const { name, muted } = turn.account(turn.me);
  if (listeners === 0 || listeners >= CROWD || muted) return;
  // Pacing in and out would otherwise be a way round the limit on talk.
  if (!turn.spend("bustle")) return;
  const others = [...here].filter((id) => id !== turn.me);
  const isQuiet = turn.presence.size < PRESENCE_DIGEST.classSize;
  const told = others.filter((id) => isQuiet || !turn.isTeacher(id) || countOrTellTeacher(turn, id, 1));
  for (const to of told.length === others.length ? [{ room }] : told) {
    turn.send({ to, kind: "presence", lines: [`${name} ${deed}.`], speaker: turn.me });
  }
}
