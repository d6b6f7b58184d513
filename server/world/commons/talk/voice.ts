/** Who may speak. Whatever a student writes for others goes through here. */
import { LIMITS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { Message, Turn, WorldReader } from "../../core/module.ts";
import { DESK } from "../../core/reader.ts";
import { story, textOf, who, type Story } from "../../core/story.ts";
import { writeLog } from "../log/log.ts";
import { CHAT } from "../switches/chat.ts";
import { isAllowed } from "../switches/switches.ts";

export function requireVoice(turn: Turn): void {
  if (!turn.account(turn.me).muted) return;
  throw new Refusal(
    "muted",
    "A teacher has muted you. You can still play, and reach a teacher with: tell teacher TEXT",
  );
}

/** Refuses a speaker who is muted or too quick, or while chat is off, and counts this line against their allowance. */
export function spendTalk(turn: Turn, toTeacher = false): void {
  if (!toTeacher) requireVoice(turn);
  if (!isAllowed(turn, CHAT) && !toTeacher && !turn.isTeacher(turn.me)) {
    throw new Refusal(
      "switched_off",
      "Talk is switched off for now, open offers too. You can reach a teacher with: tell teacher TEXT",
    );
  }
  if (turn.spend("talk")) return;
  const limit = `${LIMITS.talkLines} lines in ${LIMITS.talkWindowMs / 1000} seconds`;
  throw new Refusal("rate_limited", `Talk is limited to ${limit}. Take a breath, and say it again.`);
}

/** No new name may hold this word. The desk has it in its name already. */
export function titleOf(reader: WorldReader, id: number): string {
  return id !== DESK && reader.isTeacher(id) ? "Teacher " : "";
}

export function speaker(turn: Turn): Story {
  return story`${titleOf(turn, turn.me)}${who(turn, turn.me)}`;
}

/** Marks a message as the actor's talk. `echo` is how they read it themselves, so give it with one message only. */
export function spoken(turn: Turn, name: string, echo?: string): Pick<Message, "kind" | "speaker" | "channel"> {
  return { kind: "talk", speaker: turn.me, channel: { name, talker: turn.name(turn.me), ...(echo && { echo }) } };
}

/** Talk to a crowd is logged, and talk to one player is not. */
export function speak(turn: Turn, channel: string, to: Message["to"], heard: Story, echo: string): void {
  spendTalk(turn, typeof to === "number" && turn.isTeacher(to));
  turn.send({ to, lines: [textOf(heard)], ...spoken(turn, channel, echo) });
  turn.reply(echo);
  if (typeof to !== "number") writeLog(turn, "talk", heard);
}
