import { z } from "zod";
import { Refusal } from "../../../../shared/refusal.ts";
import { isIgnoring } from "../../core/crowd.ts";
import { badUsage, findPlayer, nameAndText, otherPlayer, textAfter, typedWord } from "../../core/line/arguments.ts";
import type { Command, Input, Message, Turn } from "../../core/module.ts";
import { DESK } from "../../core/reader.ts";
import { count, playerRecord } from "../../core/records/table.ts";
import { story, textOf, typed, who } from "../../core/story.ts";
import { writeLog } from "../log/log.ts";
import { speak, speaker, spendTalk, spoken } from "./voice.ts";

/** Who last told each player something, for `reply`. */
export const TELLERS = playerRecord(z.object({ lastTeller: count.nullable().default(null) }), {
  players: ({ lastTeller }) => (lastTeller === DESK ? [] : [lastTeller]),
});

function required(text: string, example: string): string {
  if (text === "") throw badUsage(example);
  return text;
}

const here = (turn: Turn) => ({ room: turn.player(turn.me).room });

function noteTeller(turn: Turn, id: number): void {
  // Somebody who is ignored must not catch a reply that was meant for a friend.
  if (isIgnoring(turn, id, turn.me) || TELLERS.of(turn, id).lastTeller === turn.me) return;
  TELLERS.update(turn, id, { lastTeller: turn.me });
}

/** It waits in the log, since a teacher may use only the desk. Teachers who are signed in hear it too. */
function tellDesk(turn: Turn, text: string): void {
  if (turn.me === DESK) throw badUsage("tell NAME hello");
  spendTalk(turn, true);
  const line = story`${who(turn, turn.me)} tells the teacher: ${typed(text)}`;
  writeLog(turn, "messages", line);
  for (const id of turn.presence.ids()) {
    if (id === turn.me || !turn.isTeacher(id)) continue;
    turn.send({ to: id, lines: [textOf(line)], ...spoken(turn, "tell") });
    noteTeller(turn, id);
  }
  turn.reply(`You tell the teacher: ${text}`, "It is kept at the teacher's desk.");
}

function tell(turn: Turn, id: number, text: string): void {
  const { me } = turn;
  const name = turn.name(id);
  if (!turn.presence.has(id)) {
    if (turn.isTeacher(id)) return tellDesk(turn, text);
    throw new Refusal("not_found", `${name} is not signed in. For who is, type: who`);
  }
  speak(turn, "tell", id, story`${speaker(turn)} tells you: ${typed(text)}`, `You tell ${name}: ${text}`);
  noteTeller(turn, id);
  if (me !== DESK) turn.deed({ name: "talk", player: me, thing: "tell", other: id });
}

function runTell(turn: Turn, input: Input): void {
  const { name, text } = nameAndText(turn, input);
  if (/^teacher[,:]?$/i.test(name)) return tellDesk(turn, required(text, "tell teacher I need help"));
  const id = otherPlayer(turn, name, "tell NAME hello");
  tell(turn, id, required(text, `tell ${turn.name(id)} hello`));
}

/** The player in `to NAME TEXT`, if the line is of that form. */
function addressee(turn: Turn, input: Input): number | undefined {
  const id = input.words[0] === "to" && textAfter(input, 3) !== "" ? findPlayer(turn, typedWord(input, 2)) : undefined;
  return id === turn.me ? undefined : id;
}

/** `say` or `chat`. Somebody who is addressed hears it wherever they are. */
function talkAloud(turn: Turn, input: Input, verb: string, hearers: Message["to"]): void {
  const id = addressee(turn, input);
  const text = id === undefined ? required(input.text, `${verb} hello`) : textAfter(input, 3);
  const to = id === undefined ? [] : story` to ${who(turn, id)}`;
  const line = story`${speaker(turn)} ${verb}s${to}: ${typed(text)}`;
  speak(turn, verb, hearers, line, `You ${verb}${textOf(to)}: ${text}`);
  turn.deed({ name: "talk", player: turn.me, thing: verb });
  if (id !== undefined && !turn.presence.has(id)) return turn.reply(`${turn.name(id)} is not signed in.`);
  if (typeof hearers !== "object") return;
  const around = turn.presence.in(hearers.room);
  if (id !== undefined) {
    if (!around.has(id)) turn.send({ to: id, lines: [textOf(line)], ...spoken(turn, verb) });
  } else if (around.size === 1 && turn.presence.size > 1) {
    turn.reply("Nobody else is here. To reach the whole town, type: chat TEXT");
  }
}

export const TALK_COMMANDS: Command[] = [
  {
    name: "say",
    usage: ["say TEXT", "say to NAME TEXT"],
    help: "Talk to the people in this place",
    details: ["For short, start with a quote: 'hello"],
    run: (turn, input) => talkAloud(turn, input, "say", here(turn)),
  },
  {
    name: "chat",
    aliases: ["shout", "yell", "gossip"],
    usage: ["chat TEXT"],
    help: "Talk to the whole town",
    run(turn, input) {
      if (turn.isTeacher(turn.me) && /^o(n|ff)$/i.test(input.text)) throw badUsage(`allow chat ${input.text}`);
      talkAloud(turn, input, "chat", "town");
    },
  },
  {
    name: "tell",
    aliases: ["whisper"],
    usage: ["tell NAME TEXT", "tell teacher TEXT"],
    help: "Talk to one player. Nobody else sees it, and it is not logged",
    details: ["To leave a message at the teacher's desk, where it is kept, type: tell teacher TEXT"],
    run: runTell,
  },
  {
    name: "reply",
    usage: ["reply TEXT"],
    help: "Answer whoever last told you something",
    run(turn, input) {
      if (addressee(turn, input) !== undefined) return runTell(turn, input);
      const id = TELLERS.of(turn, turn.me).lastTeller;
      if (id === null) {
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
      speak(turn, "emote", here(turn), line, textOf(line));
      turn.deed({ name: "talk", player: turn.me, thing: "emote" });
    },
  },
];
