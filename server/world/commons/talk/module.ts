/** Who is in town, and talking to them. */
import { columns } from "../../../../shared/columns.ts";
import { counted } from "../../../../shared/text.ts";
import { pageOf, slice } from "../../core/line/arguments.ts";
import { HINTS } from "../../core/line/run-line.ts";
import type { Command, Module } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { activity } from "../accounts/students.ts";
import { SWITCHES } from "../switches/switches.ts";
import { TALK_COMMANDS, TELLERS } from "./commands.ts";
import { forgetIgnored, IGNORE_COMMANDS } from "./ignoring.ts";
import { CHAT } from "../switches/chat.ts";

const WHO_PAGE = 25;

const WHO: Command = {
  name: "who",
  usage: ["who", "who PAGE"],
  help: "See who is signed in",
  run(turn, { words }) {
    const { presence } = turn;
    const { from, to, footer } = pageOf(presence.size, WHO_PAGE, words, "who");
    const rows = slice(presence.ids(), from, to).map((id) => [
      turn.name(id),
      placeOf(turn, id).name,
      activity(turn, id).join(", "),
    ]);
    turn.reply(`${counted(presence.size, "player")} in town:`, ...columns(rows), ...footer);
  },
};

export const talk: Module = {
  name: "talk",
  topic: "people",
  title: "Other people",
  records: { player: TELLERS },
  commands: [...TALK_COMMANDS, ...IGNORE_COMMANDS, WHO],
  hints: { hello: "To talk, type: say hello", hi: "To talk, type: say hi" },
  glossary: { square: () => ["For what is done there, type: help people"] },
  on: { erase: forgetIgnored },
  adds: [
    SWITCHES.add(CHAT),
    HINTS.add((turn, word) => {
      const id = turn.idOf(word);
      const isHere = id !== undefined && id !== turn.me && turn.presence.has(id);
      return isHere ? `To talk to them, type: tell ${turn.name(id)} hello` : undefined;
    }),
  ],
};
