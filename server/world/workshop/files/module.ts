/** A player's files: their commands, and the saving and loading that an editor does. */
import type { Module } from "../../core/module.ts";
import { FILES, filesOf, saveFile, SAVES } from "../../commons/files/files.ts";
import { jobsBeside } from "../jobs/page.ts";
import { FILE_COMMANDS, lengthOf, requireFile } from "./commands.ts";

export const files: Module = {
  name: "files",
  topic: "workshop",
  title: "The workshop",
  records: { file: FILES, player: SAVES },
  commands: FILE_COMMANDS,
  choices: {
    FILE(reader, id, [command, who = ""]) {
      const student = command === "files" && reader.isTeacher(id) ? reader.idOf(who) : undefined;
      return Object.keys(filesOf(reader, student ?? id));
    },
  },
  phrases: { "show|list|see|view [me] [all] file": "files" },
  hints: { "upload|paste": "To write or paste a file, type: edit farmhand.py" },
  actions: {
    save(turn, draft) {
      const { file, faults } = saveFile(turn, turn.me, draft);
      turn.reply(
        `Saved ${file.name}: ${lengthOf(file.text)}.`,
        ...faults.map(({ line, sentence }) => (line === undefined ? sentence : `Line ${line}: ${sentence}`)),
      );
      return { saved: { name: file.name, version: file.version, faults } };
    },
    load(turn, { name }) {
      const file = requireFile(turn, turn.me, name);
      return { file, files: Object.keys(filesOf(turn, turn.me)), ...jobsBeside(turn, file.name) };
    },
  },
};
