/** `zuckerville check`: one submission, with a report for its author. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, relative, sep } from "node:path";
import type { Assignment, GameAssignment } from "../../marking/assignments.ts";
import { rulesFileOf } from "../../marking/farm/editions.ts";
import { markProgram } from "../../marking/index.ts";
import { allRight, type Verdict } from "../../marking/marks.ts";
import type { SandboxKind } from "../../sandbox/types.ts";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../shared/rules.ts";
import { plainText } from "../../shared/text.ts";
import { readClassList, studentWithId } from "./class-list.ts";
import { SOURCE } from "./file-names.ts";
import { filesUnder } from "./files-under.ts";

export interface CheckOptions {
  readonly rules?: string;
  readonly homework?: string;
  readonly student?: readonly string[];
  readonly sandbox?: SandboxKind;
  readonly json?: boolean;
}

const MOST_HELPERS_BYTES = 2 ** 20;
const MOST_NEIGHBOURS = 100;

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

function rulesOf({ rules, homework, student }: CheckOptions): Rules | undefined {
  if (homework === undefined && student === undefined)
    return rules === undefined ? undefined : loadRules(rules, readFileSync);
  if (homework === undefined || student === undefined || rules !== undefined)
    throw new Error("Give either --rules FILE, or both --homework DIR and --student ID.");
  const { folder } = studentWithId(readClassList(homework), student, homework);
  return loadRules(join(homework, folder, "rules.json"), readFileSync);
}

async function checkFarm([file, extra]: readonly string[], options: CheckOptions): Promise<Verdict> {
  if (file === undefined || extra !== undefined)
    throw new Error("Name one file, as in: zuckerville check chickens helpers.py");
  if (!isFile(file)) {
    const fault = existsSync(file) ? "it is not a file. Name the helpers.py itself" : "there is no such file";
    throw new Error(`Cannot check ${file}: ${fault}.`);
  }
  if (statSync(file).size > MOST_HELPERS_BYTES) throw new Error(`${file} is larger than the limit of 1 MiB.`);
  const rules = rulesOf(options);
  // It may import a file of the student's own.
  const neighbours = readdirSync(dirname(file))
    .filter((name) => extname(name) === extname(file))
    .map((name) => join(dirname(file), name))
    .filter((path) => isFile(path) && statSync(path).size <= MOST_HELPERS_BYTES)
    .slice(0, MOST_NEIGHBOURS);
  const files = new Map([...neighbours, file].map((path) => [basename(path), readFileSync(path)]));
  const verdict = await markProgram({
    assignment: "chickens",
    files,
    entry: basename(file),
    rules,
    sandbox: options.sandbox,
  });
  const beside = join(dirname(file), "rules.json");
  const isWrong = verdict.status === "marked" && !allRight(verdict.marks);
  if (!rules && isWrong && isFile(beside) && readFileSync(beside, "utf8") !== rulesFileOf(DEFAULT_RULES))
    console.error(plainText(`This check used the standard figures. For your own, add: --rules ${beside}`));
  return verdict;
}

/** The program gets the working folder, or its own if the command names a source file that lies outside that. */
function checkGame(assignment: GameAssignment, words: readonly string[], options: CheckOptions): Promise<Verdict> {
  if ((options.rules ?? options.homework ?? options.student) !== undefined)
    throw new Error("Only chickens has editions. The other two have the same figures for all.");
  if (words.length === 0 || /^[^\\/]+\.(py|js|mjs|java|c|cpp|rb)$/.test(words[0] ?? "")) {
    const example = `zuckerville check ${assignment} -- python3 game.py`;
    throw new Error(`Give the whole command that runs the program, as in: ${example}`);
  }
  const isSource = (word: string) => SOURCE.test(word) && isFile(word);
  const missing = words.find((word) => SOURCE.test(word) && !/^-|\s/.test(word) && !isFile(word));
  if (missing) throw new Error(`Cannot check ${missing}: there is no such file.`);
  const isOutside = (path: string) => /^\.\.[\\/]/.test(relative(".", path)) || isAbsolute(relative(".", path));
  const root = dirname(words.find((word) => isSource(word) && isOutside(word)) ?? ".");
  const inside = (path: string) => relative(root, path).replaceAll(sep, "/");
  const folders = [root, join(root, "node_modules")].filter((folder) => existsSync(folder));
  const paths = [...folders.flatMap(filesUnder), ...words.filter(isSource)];
  const files = new Map<string, Uint8Array>();
  for (const path of paths.filter((each) => !inside(each).startsWith("../"))) {
    try {
      files.set(inside(path), readFileSync(path));
    } catch {
      // The folder may hold files of any owner. If the program needs this one, it will say so.
    }
  }
  const command = words.map((word, i) => (isSource(word) ? `${i === 0 ? "./" : ""}${inside(word)}` : word));
  return markProgram({ assignment, files, command, sandbox: options.sandbox });
}

export function check(assignment: Assignment, words: readonly string[], options: CheckOptions): Promise<Verdict> {
  return assignment === "chickens" ? checkFarm(words, options) : checkGame(assignment, words, options);
}
