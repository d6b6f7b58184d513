import { LIMITS } from "../../../shared/limits.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { log } from "../log.ts";
import type { Message, Turn } from "../turn.ts";
import { badUsage, otherPlayer, someNames } from "./arguments.ts";
import { textAfter, typedWord, type Command } from "./command.ts";

export function requireVoice(turn: Turn): void {
  if (!turn.account(turn.me).muted) return;
  throw new Refusal("muted", "A teacher has muted you. You can still play, and reach a teacher with: tell NAME TEXT");
}

/** Refuses a speaker who is muted, hushed or hasty, and counts this line against their allowance. */
export function spendTalk(turn: Turn, toTeacher = false): void {
  if (!toTeacher) requireVoice(turn);
  if (!turn.meta.allow.chat && !toTeacher && !turn.isTeacher(turn.me)) {
    throw new Refusal(
      "switched_off",
      "Talk is switched off for now, open offers too. You can reach a teacher with: tell NAME TEXT",
    );
  }
  if (turn.spend("talk")) return;
  const limit = `${LIMITS.talkLines} lines in ${LIMITS.talkWindowMs / 1000} seconds`;
  throw new Refusal("rate_limited", `Talk is limited to ${limit}. Take a breath, and say it again.`);
}

/** A name has no spaces, so no student can put on this title. */
function speaker(turn: Turn): string {
  return `${turn.isTeacher(turn.me) ? "Teacher " : ""}${turn.name(turn.me)}`;
}

function speak(turn: Turn, to: Message["to"], heard: string, echo: string): void {
  spendTalk(turn, typeof to === "number" && turn.isTeacher(to));
  turn.messages.push({ to, kind: "talk", lines: [heard], speaker: turn.me });
  turn.reply(echo);
  if (typeof to !== "number") log(turn, heard, turn.me);
}

function required(text: string, example: string): string {
  if (text === "") throw badUsage(example);
  return text;
}

function setIgnoring(turn: Turn, id: number, ignored: boolean): void {
  const others = turn.account(turn.me).ignoring.filter((each) => each !== id);
  if (ignored && others.length >= LIMITS.ignoredNames) {
    throw new Refusal("over_limit", `You can ignore ${LIMITS.ignoredNames} players at most. First: unignore NAME`);
  }
  turn.updateAccount(turn.me, { ignoring: ignored ? [...others, id] : others });
  const name = turn.name(id);
  turn.reply(ignored ? `You no longer hear ${name}. To undo that, type: unignore ${name}` : `You hear ${name} again.`);
}

export const TALK_COMMANDS: Command[] = [
  {
    name: "say",
    usage: ["say TEXT"],
    help: "Talk to the people in this place",
    run(turn, input) {
      const text = required(textAfter(input, 1), "say hello");
      speak(turn, turn.mine.place, `${speaker(turn)} says: ${text}`, `You say: ${text}`);
      if (turn.world.indexes.standing[turn.mine.place].size === 1 && turn.world.presence.size > 1) {
        turn.reply("Nobody else is here. To reach the whole town, type: chat TEXT");
      }
    },
  },
  {
    name: "chat",
    usage: ["chat TEXT"],
    help: "Talk to the whole town",
    run(turn, input) {
      const text = required(textAfter(input, 1), "chat hello");
      if (turn.isTeacher(turn.me) && /^o(n|ff)$/i.test(text)) throw badUsage(`allow chat ${text}`);
      speak(turn, "town", `${speaker(turn)} chats: ${text}`, `You chat: ${text}`);
    },
  },
  {
    name: "tell",
    aliases: ["whisper"],
    usage: ["tell NAME TEXT"],
    help: "Talk to one player. Nobody else sees it, and it is not logged",
    run(turn, input) {
      const id = otherPlayer(turn, typedWord(input, 1), "tell NAME hello");
      const name = turn.name(id);
      const text = required(textAfter(input, 2), `tell ${name} hello`);
      if (!turn.world.presence.has(id))
        throw new Refusal("not_found", `${name} is not signed in. For who is, type: who`);
      speak(turn, id, `${speaker(turn)} tells you: ${text}`, `You tell ${name}: ${text}`);
    },
  },
  {
    name: "emote",
    usage: ["emote TEXT"],
    help: "Act something out, as in: emote waves",
    run(turn, input) {
      const line = `* ${speaker(turn)} ${required(textAfter(input, 1), "emote waves")}`;
      speak(turn, turn.mine.place, line, line);
    },
  },
  {
    name: "ignore",
    usage: ["ignore NAME", "ignore"],
    help: "Stop hearing a player, or see whom you ignore",
    run(turn, input) {
      if (input.words.length === 0) {
        const names = someNames(turn, turn.account(turn.me).ignoring, LIMITS.ignoredNames);
        turn.reply(names === "" ? "You ignore nobody. To start, type: ignore NAME" : `You ignore ${names}.`);
        return;
      }
      const id = otherPlayer(turn, textAfter(input, 1), "ignore NAME");
      if (turn.isTeacher(id)) throw new Refusal("not_allowed", "Teachers cannot be ignored. Not here, at least.");
      setIgnoring(turn, id, true);
    },
  },
  {
    name: "unignore",
    usage: ["unignore NAME"],
    help: "Hear a player again",
    run: (turn, input) => setIgnoring(turn, otherPlayer(turn, textAfter(input, 1), "unignore NAME"), false),
  },
];
