/** What stands in each home, and who may see it. */
import { LRUCache } from "lru-cache";
import type { Memory, WorldReader } from "../../core/module.ts";
import { TownFault } from "../../core/town.ts";
import { starsOf } from "../../commons/jobs/standings.ts";
import { HISTORY } from "../../commons/scores/history.ts";
import { isAllowed } from "../../commons/switches/switches.ts";
import { mayRead } from "../../commons/talk/public-text.ts";
import { ribbonsOf } from "../ribbons/earned.ts";
import { readHome, type Home } from "./read-home.ts";
import { BUILDING, HOUSES } from "./records.ts";

export const MOST_ROOMS = 20;

interface Reading {
  readonly text: string;
  readonly name: string;
  readonly home: Home | undefined;
}

export const READINGS: Memory<LRUCache<number, Reading>> = () => new LRUCache({ max: 2000 });

/** A text that an older release accepted may no longer be, and its home is then bare until it is mended. */
export function homeIn(text: string, owner: number, name: string): Home | undefined {
  try {
    return readHome(text, owner, name);
  } catch (error) {
    if (error instanceof TownFault) return undefined;
    throw error;
  }
}

export function builtHome(reader: WorldReader, owner: number): Home | undefined {
  const { text } = HOUSES.of(reader, owner);
  if (text === "") return undefined;
  const [readings, name] = [reader.recall(READINGS), reader.name(owner)];
  let reading = readings.get(owner);
  if (reading?.text !== text || reading.name !== name) {
    readings.set(owner, (reading = { text, name, home: homeIn(text, owner, name) }));
  }
  return reading.home;
}

/** Whether the home was built from this very text, and the text can still be read. */
export function isBuiltFrom(reader: WorldReader, owner: number, text: string): boolean {
  return text === HOUSES.of(reader, owner).text && (text === "" || builtHome(reader, owner) !== undefined);
}

export function isShown(reader: WorldReader, owner: number, viewer: number): boolean {
  if (HOUSES.of(reader, owner).text === "") return false;
  return (
    mayRead(reader, viewer, owner) &&
    (isAllowed(reader, BUILDING) || reader.isTeacher(viewer) || reader.isTeacher(owner))
  );
}

/** Besides the front room. A run that was given up earns none, and no room is ever taken away. */
export function roomsAllowed(reader: WorldReader, id: number): number {
  if (reader.isTeacher(id)) return Infinity;
  const runs = HISTORY.of(reader, id).runs.filter(({ outcome }) => outcome !== "given up").length;
  const earned = 1 + ribbonsOf(reader, id).length + starsOf(reader, id) + runs;
  return Math.max(Math.min(MOST_ROOMS, earned), HOUSES.of(reader, id).mostRooms);
}

export const HOW_TO_GROW = "Each ribbon, star and finished run earns one more. Type: ribbons, or: jobs";
