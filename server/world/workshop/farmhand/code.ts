/** Which of a player's files is to be run. */
import { Refusal } from "../../../../shared/refusal.ts";
import { slipFor } from "../../../../shared/suggest.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import { isFileName, isProgram } from "../../../../shared/workshop/files.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { fileMeant, filesOf, nameIn } from "../../commons/files/files.ts";

/** Undefined if the file has been deleted. */
export function codeOf(reader: WorldReader, id: number, entry: string): Code | undefined {
  const files = filesOf(reader, id);
  return Object.hasOwn(files, entry) ? { entry, files } : undefined;
}

/** `try again` and `try my code` mean what a bare `try` does, unless a file has that name. */
export const namesNoProgram = (turn: Turn, typed: string) =>
  /^(?:(?:it|this|that)(?: again)?|again|(?:my )?(?:code|program|file))$/i.test(typed) &&
  !fileMeant(turn, turn.me, typed);

/** The name of the actor's program that was typed after `command`. Its ending may be left out, or all of an only one. */
export function requireProgram(turn: Turn, typed: string, command: string): string {
  const programs = Object.keys(filesOf(turn, turn.me)).filter(isProgram);
  const name = nameIn(typed) || (programs.length === 1 ? programs.join("") : "");
  const file = fileMeant(turn, turn.me, name);
  if (file && isProgram(file.name)) return file.name;
  const ways = programs.slice(0, 3).map((each) => `${command} ${each}`);
  const instead = ways.length > 0 ? `Type: ${listed(ways, "or:")}` : "To write one, type: edit farmhand.py";
  if (file) throw new Refusal("bad_usage", `${file.name} is no program, which ends in .py or .js. ${instead}`);
  if (name === "") throw new Refusal("bad_usage", `Which program? ${instead}`);
  const isNew = isProgram(name) && isFileName(name) && !slipFor(name, programs);
  const advice = isNew ? `To begin it, type: edit ${name}` : instead;
  throw new Refusal("no_file", `You have no program called ${quoted(name)}. ${advice}`);
}
