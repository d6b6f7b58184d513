/** The rules for whatever a student writes that stays up for others to read. */
import { z } from "zod";
import { Refusal } from "../../../../shared/refusal.ts";
import { isIgnoring } from "../../core/crowd.ts";
import type { Command, Turn, WorldReader } from "../../core/module.ts";
import { playerRecord } from "../../core/records/table.ts";
import { Slot } from "../../core/slot.ts";
import { story, typed, type Story } from "../../core/story.ts";
import { writeLog } from "../log/log.ts";
import { isPublic } from "../switches/chat.ts";
import { speaker, spendTalk } from "./voice.ts";

export const MOST_TEXT = 200;

/** Something that its owner can `describe`. */
export interface Subject {
  /** What follows `describe`. */
  readonly word: string;
  /** Every way of typing that, at the start of a line. */
  readonly pattern: RegExp;
  /** For the log, as in "describes their home". */
  readonly deed: string;
  readonly example: string;
  /** The line that shows the result. */
  readonly shownBy: string;
  read(reader: WorldReader, id: number): string;
  write(turn: Turn, id: number, text: string): void;
}

/** One module's public text, so that a teacher can find it all and take it down. */
export interface Writings {
  readonly subject?: Subject;
  /** For more that `describe` can change. It is offered the line after that word, and says whether it took it. */
  readonly describe?: { readonly usage: readonly string[]; run(turn: Turn, line: string): boolean };
  /** A line for each thing that this player has up. */
  list(reader: WorldReader, author: number): readonly string[];
  takeDown(turn: Turn, author: number): void;
}

export const WRITINGS = new Slot<Writings>();

/** Checks and logs a text that the actor is putting up. `deed` is as in "names a hen". */
export function publish(turn: Turn, deed: string | Story, text: string, most = MOST_TEXT): void {
  const { length } = Array.from(text);
  if (length > most) {
    throw new Refusal("over_limit", `That is ${length} characters, and there is room for ${most}. Try it shorter.`);
  }
  spendTalk(turn);
  writeLog(turn, "talk", story`${speaker(turn)} ${deed}: ${typed(text)}`);
}

/** Whether this text asks for the old one to be taken down. Even a muted student may do that. */
export function asksToTakeDown(text: string): boolean {
  return /^(nothing|none|clear)\.?$/i.test(text);
}

/** The `destroys` of a command that puts text up. */
export const isTakingDown: NonNullable<Command["destroys"]> = (_reader, _id, words) =>
  asksToTakeDown(words.at(-1) ?? "");

/** Without quotes that were typed around the whole of it, since it is shown in quotes. */
export function unquoted(text: string): string {
  return text.replace(/^["“]([^"“”]*)["”]$/, "$1").trim();
}

/** Its author and the teachers can always read a text. */
export function mayRead(reader: WorldReader, viewer: number, author: number): boolean {
  if (viewer === author || reader.isTeacher(viewer)) return true;
  return isPublic(reader, author) && !isIgnoring(reader, viewer, author);
}

/** What a player has written of themselves and their hen. An empty text is one that has not been written. */
export const PROFILES = playerRecord(z.object({ description: z.string().default(""), hen: z.string().default("") }));
