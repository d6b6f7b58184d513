/** The teachers' log. Its parts are kept apart, and a line makes room only for its own writer's, so that nobody can bury another's. */
import { z } from "zod";
import { LIMITS } from "../../../../shared/limits.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { DESK } from "../../core/reader.ts";
import { count, listRecord, worldRecord, type Index } from "../../core/records/table.ts";
import { firstNamed, story, storySchema, textOf, who, type Story } from "../../core/story.ts";

const REPEAT_LINES = 50;
const RENAMED = " renamed ";

/** `order` counts the lines of all the parts together. */
const line = z.object({ order: count, tick: count, day: count, story: storySchema });

/** `messages` are those that students leave at the teacher's desk. */
export const LOG_PARTS = {
  talk: listRecord(line),
  trades: listRecord(line),
  teachers: listRecord(line),
  messages: listRecord(line),
};
export const LOGGED = worldRecord(z.object({ lines: count.default(0) }));

export type LogPart = keyof typeof LOG_PARTS;
export const LOG_PART_NAMES = Object.keys(LOG_PARTS) as LogPart[];

/** The town's own lines count as the desk's. */
const writerOf = (said: Story) => firstNamed(said) ?? DESK;

export const BY_WRITER = Object.fromEntries(
  LOG_PART_NAMES.map((part) => [part, LOG_PARTS[part].index((each) => writerOf(each.story))]),
) as Record<LogPart, Index>;

/** Returns the line's id in its part. */
export function writeLog(turn: Turn, part: LogPart, said: Story): number {
  const { tick, day } = turn.clock;
  const order = LOGGED.of(turn).lines + 1;
  LOGGED.update(turn, { lines: order });
  const id = turn.append(LOG_PARTS[part], { order, tick, day, story: said });
  makeRoom(turn, part, said);
  return id;
}

function makeRoom(turn: Turn, part: LogPart, said: Story): void {
  const table = LOG_PARTS[part];
  if (turn.all(table).size < LIMITS.logLines) return;
  const own = turn.indexed(BY_WRITER[part], writerOf(said));
  if (own.size < (part === "teachers" ? LIMITS.logLines : LIMITS.logLinesEach)) return;
  for (const oldest of own) if (turn.find(table, oldest)) return turn.delete(table, oldest);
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

/** With today's names. The line about a renaming names its player twice, and would say nothing with both the same. */
export function logText(reader: WorldReader, said: Story): string {
  return said.includes(RENAMED) ? textOf(said) : textOf(said, reader);
}

/** The newest line first. */
export function readLog(reader: WorldReader, parts: readonly LogPart[] = LOG_PART_NAMES) {
  return parts.flatMap((part) => [...reader.all(LOG_PARTS[part]).values()]).toSorted((a, b) => b.order - a.order);
}
