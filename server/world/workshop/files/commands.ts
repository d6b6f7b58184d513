import { Refusal } from "../../../../shared/refusal.ts";
import { slipFor } from "../../../../shared/suggest.ts";
import { counted, quoted } from "../../../../shared/text.ts";
import { checkedFileName, FILE_LIMITS, linesOfFile, shownLines } from "../../../../shared/workshop/files.ts";
import type { OpenedFile, SavedFile } from "../../../../shared/protocol.ts";
import { otherPlayer } from "../../core/line/arguments.ts";
import type { Command, Input, Turn, WorldReader } from "../../core/module.ts";
import { deleteFile, fileMeant, fileOf, filesOf, nameIn, saveFile } from "../../commons/files/files.ts";
import { fileNames, jobsOf } from "../../commons/jobs/work.ts";
import { starterOf } from "./starters.ts";

export const lengthOf = (text: string) => counted(linesOfFile(text).length, "line");

const namesAFile = (words: readonly string[]) => words.some((word) => /\.\w|[/\\]/.test(word));

/** `show map` and `delete note` mean other things, and this code has the town read them as those. */
function requireAboutAFile(words: readonly string[], command: string): void {
  if (namesAFile(words)) return;
  throw new Refusal(
    "unknown_command",
    `Name a file with its ending, as in: ${command} farmhand.py`,
    "For yours, type: files",
  );
}

export function requireFile(reader: WorldReader, id: number, name: string, listing = "files"): SavedFile {
  const file = fileOf(reader, id, checkedFileName(name));
  if (file) return file;
  const guess = slipFor(name.toLowerCase(), Object.keys(filesOf(reader, id)));
  const advice = guess ? `Did you mean ${guess}?` : `For the list, type: ${listing}`;
  throw new Refusal("no_file", `There is no file called ${quoted(name)}. ${advice}`);
}

function rowsOf(reader: WorldReader, id: number): string[] {
  const files = Object.entries(filesOf(reader, id));
  const width = Math.max(...files.map(([name]) => name.length));
  return files.map(([name, text]) => `  ${name.padEnd(width)}  ${lengthOf(text)}`);
}

function show(turn: Turn, { name, text }: Omit<SavedFile, "version">): void {
  turn.isVerbatim = true;
  turn.reply(...(text === "" ? [`${name} is empty.`] : shownLines(text)));
}

const WITH_PART = /^(\S+\.\S+|\S+(?= (?:line|end|\d))) (?:lines? )?(\S+?)(?:(?: ?- ?| to )(\S+))?$/i;

function partOf({ name, text }: SavedFile, from: string, to = from): OpenedFile["part"] {
  const end = linesOfFile(text).length + 1;
  const [first = 0, last = 0] = [from, to].map((word) => (/^end$/i.test(word) ? end : Number(/^\d+$/.exec(word))));
  if (first >= 1 && first <= last && last <= end) return { first, last };
  const ways = `edit ${name} 1, edit ${name} 1-2, or: edit ${name} end`;
  throw new Refusal("bad_amount", `${name} has ${lengthOf(text)}. Name some of them, lowest first, as in: ${ways}`);
}

/** A name that is a slip away from a job's file, or from one of their own, would otherwise pass unnoticed. */
function meantInstead(reader: WorldReader, id: number, name: string): string[] {
  const known = [...Object.keys(filesOf(reader, id)), ...jobsOf(reader.blueprint).flatMap(fileNames)];
  const guess = known.includes(name.toLowerCase()) ? undefined : slipFor(name, known);
  return guess?.endsWith(name.slice(-3)) ? [`(If you meant ${guess}, leave this one, and type: edit ${guess})`] : [];
}

function begin(turn: Turn, name: string): SavedFile {
  const instead = meantInstead(turn, turn.me, name);
  const { file } = saveFile(turn, turn.me, { name, text: starterOf(turn, turn.me, name) });
  turn.reply(`${name} is a new file${file.text === "" ? "" : ", and starts with an example to build on"}.`, ...instead);
  return file;
}

function edit(turn: Turn, input: Input): void {
  const [, text = input.text, from, to] = WITH_PART.exec(input.text) ?? [];
  const typed = nameIn(text);
  if (typed === "") throw new Refusal("bad_usage", "Which file? To open one or start one, type: edit farmhand.py");
  const meant = fileMeant(turn, turn.me, typed);
  if (meant) turn.reply(`You open ${meant.name}.`);
  const file = meant ?? begin(turn, checkedFileName(typed));
  turn.dialog = { kind: "edit", file: from ? { ...file, part: partOf(file, from, to) } : file };
}

function readStudents(turn: Turn, [who, ...rest]: readonly string[]): void {
  const id = otherPlayer(turn, who, "files NAME");
  const name = turn.name(id);
  if (rest.length > 0) return show(turn, requireFile(turn, id, rest.join(" "), `files ${name}`));
  const rows = rowsOf(turn, id);
  if (rows.length === 0) turn.reply(`${name} has no files.`);
  else turn.reply(`${name}'s files:`, ...rows, `To read one, type: files ${name} FILE`);
}

export const FILE_COMMANDS: readonly Command[] = [
  {
    name: "edit",
    usage: ["edit FILE", "edit FILE N", "edit FILE N-N", "edit FILE end"],
    help: "Write a program, as in: edit farmhand.py",
    details: [
      "A name that ends in .py is Python, and one in .js is JavaScript. A new file starts with an example.",
      "The browser has an editor. Elsewhere you type the whole file, or only line N, or more lines at its end.",
      `You can keep ${FILE_LIMITS.files} files of ${FILE_LIMITS.bytes / 1024} KiB each. Only you and the teachers can read them.`,
    ],
    run: edit,
  },
  {
    name: "files",
    help: "List your files",
    run(turn) {
      const rows = rowsOf(turn, turn.me);
      if (rows.length === 0) return turn.reply("You have no files yet. To start one, type: edit farmhand.py");
      turn.reply(`Your files (${rows.length} of ${FILE_LIMITS.files}):`, ...rows, "Type: show FILE, or: edit FILE");
    },
  },
  {
    name: "files",
    usage: ["files NAME", "files NAME FILE"],
    help: "List a student's files, or read one",
    teacher: true,
    run: (turn, { words }) => readStudents(turn, words),
  },
  {
    name: "show",
    usage: ["show FILE"],
    help: "Print one of your files",
    run(turn, input) {
      const { words } = input;
      requireAboutAFile(words, "show");
      const name = nameIn(input.text);
      const example = fileOf(turn, turn.me, name) ? undefined : turn.blueprint.town.examples.get(name.toLowerCase());
      if (example) return show(turn, { name, text: example });
      if (words.length === 1) return show(turn, requireFile(turn, turn.me, name));
      if (turn.isTeacher(turn.me)) return readStudents(turn, words);
      throw new Refusal("not_allowed", "You can read only your own files, one at a time. Type: show FILE");
    },
  },
  {
    name: "delete",
    usage: ["delete FILE"],
    help: "Delete one of your files, after asking",
    destroys: (_reader, _id, words) => namesAFile(words),
    run(turn, input) {
      requireAboutAFile(input.words, "delete");
      const { name, text, version } = requireFile(turn, turn.me, nameIn(input.text));
      if (!turn.confirm([`This deletes ${name}, which has ${lengthOf(text)}, for good.`], [name, version])) return;
      deleteFile(turn, turn.me, name);
      turn.reply(`You deleted ${name}.`);
    },
  },
];
