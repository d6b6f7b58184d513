/** Typing less, and being understood anyway. `play-line.ts` is the way in. */
import { Refusal } from "../../../../shared/refusal.ts";
import { LINE_READERS } from "../../core/inputs/seat.ts";
import type { Module } from "../../core/module.ts";
import { ALIAS_COMMANDS, blankAliases } from "./aliases.ts";
import { MOST_PARTS } from "./chain.ts";
import { DISPLAY } from "./display.ts";
import { TOWN_HINTS, TOWN_PHRASES } from "./phrases.ts";
import { playLine } from "./play-line.ts";
import { TYPING_SETTINGS } from "./records.ts";

export const typing: Module = {
  name: "typing",
  title: "Typing less",
  records: { player: TYPING_SETTINGS },
  commands: [
    {
      name: "again",
      aliases: ["!"],
      help: "Repeat your last line",
      // A line that is only this never reaches the commands.
      run() {
        throw new Refusal("bad_usage", "That works only on a line of its own. Type just: again");
      },
    },
    ...ALIAS_COMMANDS,
  ],
  phrases: TOWN_PHRASES,
  hints: { ...TOWN_HINTS, repeat: "To repeat your last line, type: again" },
  glossary: {
    typing: () => [
      `Semicolons join up to ${MOST_PARTS} commands, as in: buy grubs; mow; sleep`,
      "'TEXT says it, and :TEXT acts it out. Talk keeps its semicolons.",
    ],
  },
  choices: { ALIAS: (reader, id) => TYPING_SETTINGS.of(reader, id).aliases.map(({ name }) => name) },
  on: { erase: (turn, id) => blankAliases(turn, id, "removed") },
  onDeed: { rename: (turn, { player }) => blankAliases(turn, player, "renamed") },
  adds: [LINE_READERS.add(playLine), ...DISPLAY],
};
