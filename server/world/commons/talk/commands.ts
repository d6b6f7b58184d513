import { Refusal } from "../../../../shared/refusal.ts";
import { isIgnoring } from "../../core/crowd.ts";
import { badUsage, otherPlayer, textAfter, typedWord } from "../../core/line/arguments.ts";
import type { Command, Turn } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { story, textOf, typed } from "../../core/story.ts";
import { speak, speaker } from "./voice.ts";

function required(text: string, example: string): string {
  if (text === "") throw badUsage(example);
  return text;
}

const here = (turn: Turn) => ({ room: turn.player(turn.me).room });

/** For each signed-in player, who last told them something. */
export const LAST_TELLERS = () => new Map<number, number>();

function tell(turn: Turn, id: number, text: string): void {
  const { me } = turn;
  const name = turn.name(id);
  if (!turn.presence.has(id)) throw new Refusal("not_found", `${name} is not signed in. For who is, type: who`);
  speak(turn, id, story`${speaker(turn)} tells you: ${typed(text)}`, `You tell ${name}: ${text}`);
  // Somebody who is ignored must not catch a reply that was meant for a friend.
  if (!isIgnoring(turn, id, me)) turn.onCommit(() => turn.recall(LAST_TELLERS).set(id, me));
  turn.deed({ name: "talk", player: me, thing: "tell", other: id });
}

export const TALK_COMMANDS: Command[] = [
  {
    name: "say",
    usage: ["say TEXT"],
    help: "Talk to the people in this place",
    details: ["For short, start with a quote: 'hello"],
    run(turn, input) {
      const text = required(input.text, "say hello");
      speak(turn, here(turn), story`${speaker(turn)} says: ${typed(text)}`, `You say: ${text}`);
      turn.deed({ name: "talk", player: turn.me, thing: "say" });
      if (turn.presence.in(here(turn).room).size === 1 && turn.presence.size > 1) {
        turn.reply("Nobody else is here. To reach the whole town, type: chat TEXT");
      }
    },
  },
  {
    name: "chat",
    aliases: ["shout", "yell", "gossip"],
    usage: ["chat TEXT"],
    help: "Talk to the whole town",
    run(turn, input) {
      const text = required(input.text, "chat hello");
      if (turn.isTeacher(turn.me) && /^o(n|ff)$/i.test(text)) throw badUsage(`allow chat ${text}`);
      speak(turn, "town", story`${speaker(turn)} chats: ${typed(text)}`, `You chat: ${text}`);
      turn.deed({ name: "talk", player: turn.me, thing: "chat" });
    },
  },
  {
    name: "tell",
    aliases: ["whisper"],
    usage: ["tell NAME TEXT"],
    help: "Talk to one player. Nobody else sees it, and it is not logged",
    run(turn, input) {
      const id = otherPlayer(turn, typedWord(input, 1), "tell NAME hello");
      tell(turn, id, required(textAfter(input, 2), `tell ${turn.name(id)} hello`));
    },
  },
  {
    name: "reply",
    usage: ["reply TEXT"],
    help: "Answer whoever last told you something",
    run(turn, input) {
      const id = turn.recall(LAST_TELLERS).get(turn.me);
      if (id === undefined || !turn.find(ACCOUNTS, id)) {
        throw new Refusal("not_found", "Nobody has told you anything yet. To start, type: tell NAME hello");
      }
      tell(turn, id, required(input.text, "reply hello"));
    },
  },
  {
    name: "emote",
    usage: ["emote TEXT"],
    help: "Act something out, as in: emote waves",
    details: ["For short, start with a colon: :waves"],
    run(turn, input) {
      const line = story`* ${speaker(turn)} ${typed(required(input.text, "emote waves"))}`;
      speak(turn, here(turn), line, textOf(line));
      turn.deed({ name: "talk", player: turn.me, thing: "emote" });
    },
  },
];
