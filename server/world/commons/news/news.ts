/** The nightly digest, and the lines on the projector board. */
import { z } from "zod";
import { counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, worldRecord } from "../../core/records/table.ts";
import { story, storySchema, textOf, who, type Story } from "../../core/story.ts";

const DIGEST_LINES = 5;
const RECENT_LINES = 12;

export const NEWS = worldRecord(
  z.object({
    pending: z.array(storySchema).default([]),
    morePending: count.default(0),
    recent: z.array(storySchema).default([]),
    /** The town's records, by their names. */
    best: z.record(z.string(), z.int()).default({}),
  }),
);

/** Keeps a line about a player for tonight's digest. Records go first, so that a busy day cannot crowd them out. */
export function report(turn: Turn, id: number, deed: string, isRecord = false): void {
  const news = NEWS.of(turn);
  const line = story`${who(turn, id)}${deed}${isRecord ? ", a town record" : ""}.`;
  const all = isRecord ? [line, ...news.pending] : [...news.pending, line];
  const pending = all.slice(0, DIGEST_LINES);
  NEWS.update(turn, { pending, morePending: news.morePending + all.length - pending.length });
}

export const ANNOUNCES = " announces: ";

/** The upgrade from format 1 may keep the speaker and their words as one part, so this goes by text. */
export function isAnnouncement(line: Story): boolean {
  return textOf(line).includes(ANNOUNCES);
}

/** Puts lines on the projector board. They push old news off it, but never an announcement. */
export function pinUp(turn: Turn, ...lines: Story[]): void {
  const all = [...NEWS.of(turn).recent, ...lines];
  const stale = all.filter((line) => !isAnnouncement(line)).slice(0, -RECENT_LINES);
  NEWS.update(turn, { recent: all.filter((line) => !stale.includes(line)) });
}

/** Newest last. It uses today's names, since one that a teacher had to change must not stay on the projector. */
export function recentNews(reader: WorldReader): string[] {
  return NEWS.of(reader).recent.map((line) => textOf(line, reader));
}

export function publishDigest(turn: Turn): void {
  const { pending, morePending } = NEWS.of(turn);
  if (pending.length === 0) return;
  const rest = story`...and ${counted(morePending + 1, "more story", "more stories")}.`;
  const digest = morePending > 0 ? [...pending.slice(0, DIGEST_LINES - 1), rest] : pending;
  NEWS.update(turn, { pending: [], morePending: 0 });
  pinUp(turn, ...digest);
  turn.broadcast(
    "news",
    digest.map((line) => `News: ${textOf(line, turn)}`),
  );
}
