/** The teachers' log. Talk, trades and teachers' actions are kept apart, so that none can push another out. */
import { z } from "zod";
import { LIMITS } from "../../../../shared/limits.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, listRecord, worldRecord } from "../../core/records/table.ts";
import { story, storySchema, textOf, who, type Story } from "../../core/story.ts";

const REPEAT_LINES = 50;

/** `order` counts the lines of all three parts together. */
const line = z.object({ order: count, tick: count, day: count, story: storySchema });

export const LOG_PARTS = { talk: listRecord(line), trades: listRecord(line), teachers: listRecord(line) };
export const LOGGED = worldRecord(z.object({ lines: count.default(0) }));

export type LogPart = keyof typeof LOG_PARTS;
export const LOG_PART_NAMES = Object.keys(LOG_PARTS) as LogPart[];

export function writeLog(turn: Turn, part: LogPart, said: Story): void {
  const { tick, day } = turn.clock;
  const order = LOGGED.of(turn).lines + 1;
  LOGGED.update(turn, { lines: order });
  const table = LOG_PARTS[part];
  turn.delete(table, turn.append(table, { order, tick, day, story: said }) - LIMITS.logLines);
}

/** Logs what the actor did, as in "paused the town". A deed that names a player must be a story. */
export function logDeed(turn: Turn, part: LogPart, deed: string | Story): void {
  writeLog(turn, part, story`${who(turn, turn.me)} ${deed}.`);
}

/** For a deed that can be repeated fast enough to push everything else out of its part. */
export function logDeedOnce(turn: Turn, part: LogPart, deed: string): void {
  const [table, text] = [LOG_PARTS[part], `${turn.name(turn.me)} ${deed}.`];
  const last = turn.lastId(table);
  for (let id = last; id > last - REPEAT_LINES; id--) if (textOf(turn.find(table, id)?.story ?? []) === text) return;
  logDeed(turn, part, deed);
}

/** The newest line first. */
export function readLog(reader: WorldReader, parts: readonly LogPart[] = LOG_PART_NAMES) {
  return parts.flatMap((part) => [...reader.all(LOG_PARTS[part]).values()]).toSorted((a, b) => b.order - a.order);
}
