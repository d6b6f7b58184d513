/** Finds the program among a student's files, and fits the teacher's command to it. */
import { basename, extname, isAbsolute, posix } from "node:path";
import type { Assignment } from "../../../marking/assignments.ts";
import { decodeText } from "../../../shared/decode-text.ts";
import { byName, isInPackage, isSource, SOURCE } from "../file-names.ts";

const HANDED_OUT = /(farming|farm[_ ]tests)[^a-z]*\.py$/i;
/** Tests, and the settings of tools. */
const NO_PROGRAM = /(?<![a-z])tests?(?![a-z])|Tests?\b|\.(spec|config)\.|\b(setup|conftest|__init__)\.py$/;
const NEEDS_MAIN = /\.(java|c|cc|cpp|cs|go|rs|kt)$/i;
const IMPORT_LINE = /^\s*(import|from)\b.*|\brequire(_relative)?\b.*|\bfrom\s+["'].*/gm;

type Files = ReadonlyMap<string, Uint8Array>;

export interface Program {
  readonly files: Files;
  readonly entry: string | undefined;
  readonly command: readonly string[] | undefined;
  /** Other files that it might as well have been. */
  readonly rivals: readonly string[];
}

const stemOf = (path: string) => basename(path, extname(path));
const depthOf = (path: string) => path.split("/").length;

/** Each sign narrows the choice, unless no file has it. The best is first: of equals, the last by name is the latest. */
function narrowed(paths: readonly string[], ...signs: ((path: string) => boolean)[]): string[] {
  const left = signs.reduce((some, sign) => (some.some(sign) ? some.filter(sign) : some), paths);
  const least = Math.min(...left.map(depthOf));
  const bare = (path: string) => path.replace(/\.\w+$/, "");
  return left.filter((path) => depthOf(path) === least).sort((a, b) => byName(bare(b), bare(a)));
}

function helpersAmong(files: Files): string[] {
  return narrowed(
    [...files.keys()].filter(
      (path) => isSource(path) && /\.py$|helper.*\.[mc]?js$/i.test(path) && !HANDED_OUT.test(path),
    ),
    (path) => !NO_PROGRAM.test(basename(path)) && !/^old[ _-]/i.test(basename(path)),
    (path) => /(^|[ _-])helpers(-\d+| ?\(\d+\))?$/i.test(stemOf(path)),
    (path) => /helper/i.test(stemOf(path)),
  );
}

function mainAmong(files: Files, assignment: string, wanted?: string): string[] {
  const all = [...files.keys()];
  const sources = all.filter(
    (path) => isSource(path) && (!wanted || extname(path).toLowerCase() === extname(wanted).toLowerCase()),
  );
  if (sources.length === 0) return all.length === 1 && extname(all[0] ?? "") === "" ? all : [];
  const textOf = (path: string) => decodeText(files.get(path)?.subarray(0, 200_000) ?? new Uint8Array());
  const isOwnWork = (path: string) => !NO_PROGRAM.test(path);
  const imported = new Set(
    sources.filter(isOwnWork).flatMap((path) =>
      (textOf(path).match(IMPORT_LINE) ?? []).flatMap((line) =>
        // What follows `from tools import` names functions, which may share a name with a file.
        line
          .replace(/^(\s*from \w.*) import .*|^\s*import .* from /, "$1")
          .split(/[^\w-]+/)
          .filter((word) => word !== stemOf(path)),
      ),
    ),
  );
  const named = (word: string) => (path: string) => stemOf(path).toLowerCase().includes(word);
  return narrowed(
    sources,
    (path) => basename(path).toLowerCase() === basename(wanted ?? "").toLowerCase(),
    isOwnWork,
    (path) => !NEEDS_MAIN.test(path) || /\bmain\s*\(/i.test(textOf(path)),
    (path) => NEEDS_MAIN.test(path) || !imported.has(stemOf(path)),
    // A script that only starts the program, or a jar that was built from it, is second best.
    (path) => !/\.(sh|jar)$/i.test(path),
    ...["main", assignment, "game"].map(named),
  );
}

/** A student chose this name, and the teacher's command hands it to a shell. Java's classes need their `$`. */
function safeName(name: string): string {
  return name.endsWith(".class") || isInPackage(name) ? name : name.replaceAll(/[^\p{L}\p{N}./-]/gu, "_");
}

/**
 * Undefined if there is no program. In `given`, `{}` stands for the student's program, and so does a source file that
 * the command names and the student called something else.
 */
export function programIn(own: Files, assignment: Assignment, given: readonly string[]): Program | undefined {
  const words = given.length === 1 && /^[\w.]+$/.test(given[0] ?? "") ? [...given, "{}"] : given;
  const hasShell = words.some((word) => word.includes("{}") && word !== "{}");
  const files = hasShell ? new Map([...own].map(([path, bytes]) => [safeName(path), bytes])) : own;
  const isFileName = (word: string) => SOURCE.test(word) && !/\s|\{\}/.test(word) && !isAbsolute(word);
  const wanted = words.find(isFileName);
  const isThere = wanted !== undefined && files.has(posix.normalize(wanted));
  const found = assignment === "chickens" ? helpersAmong(files) : mainAmong(files, assignment, wanted);
  const [entry, ...rivals] = isThere ? [posix.normalize(wanted)] : found;
  const needsEntry = words.length === 0 || wanted !== undefined || words.some((word) => word.includes("{}"));
  if (!needsEntry) return files.size > 0 ? { files, entry: undefined, command: words, rivals: [] } : undefined;
  if (entry === undefined) return undefined;
  const command = words.map((word, i) => {
    const path = entry.startsWith("-") || (i === 0 && (word === wanted || word === "{}")) ? `./${entry}` : entry;
    return word === wanted ? path : word.replaceAll("{}", () => path);
  });
  return { files, entry, command: command.length > 0 ? command : undefined, rivals };
}
