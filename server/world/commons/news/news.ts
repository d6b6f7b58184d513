/** The nightly digest, and the lines on the projector board. */
import { z } from "zod";
import { counted } from "../../../../shared/text.ts";
import { isIgnoring } from "../../core/crowd.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, worldRecord } from "../../core/records/table.ts";
import { firstNamed, story, storySchema, textOf, who, type Story } from "../../core/story.ts";
import { isPublic } from "../switches/chat.ts";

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
export function report(turn: Turn, id: number, deed: string | Story, isRecord = false): void {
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

const hasTyped = (line: Story) => line.some((part) => typeof part === "object" && "typed" in part);

/** A story that holds a student's own words is talk. With no viewer, it is for the projector. */
export function shownNews(reader: WorldReader, lines: readonly Story[], viewer?: number): string[] {
  function isShown(line: Story): boolean {
    const author = hasTyped(line) && !isAnnouncement(line) ? firstNamed(line) : undefined;
    return (
      author === undefined ||
      (isPublic(reader, author) && (viewer === undefined || !isIgnoring(reader, viewer, author)))
    );
  }
  return lines.filter(isShown).map((line) => textOf(line, reader));
}

/** Newest last. It uses today's names, since one that a teacher had to change must not stay on the projector. */
export function recentNews(reader: WorldReader, viewer?: number): string[] {
  return shownNews(reader, NEWS.of(reader).recent, viewer);
}

export function publishDigest(turn: Turn): void {
  const { pending, morePending } = NEWS.of(turn);
  if (pending.length === 0) return;
  const rest = story`...and ${counted(morePending + 1, "more story", "more stories")}.`;
  const digest = morePending > 0 ? [...pending.slice(0, DIGEST_LINES - 1), rest] : pending;
  NEWS.update(turn, { pending: [], morePending: 0 });
  pinUp(turn, ...digest);
  const lines = (each: readonly Story[], viewer?: number) =>
    shownNews(turn, each, viewer).map((line) => `News: ${line}`);
  const talk = digest.filter((line) => hasTyped(line));
  const plain = digest.filter((line) => !talk.includes(line));
  if (plain.length > 0) turn.broadcast("news", lines(plain));
  for (const line of talk) {
    const [shown, own] = [lines([line]), turn.actor === undefined ? [] : lines([line], turn.actor)];
    turn.reply(...own);
    if (shown.length > 0) turn.send({ to: "town", kind: "news", lines: shown, speaker: firstNamed(line) });
  }
}
