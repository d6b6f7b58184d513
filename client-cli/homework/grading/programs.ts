/** Finds the program among a student's files, and the command that runs it. */
import { basename, extname, isAbsolute, sep } from "node:path";
import type { SourceFile } from "../running/copies.ts";

const SOURCE = /\.(py|[mc]?js|ts|java|jar|rb|sh|c|cc|cpp|cs|go|rs|kt|lua|pl|php|r|swift)$/i;
const HANDED_OUT = /(farming|farm[_ ]tests)[^a-z]*\.py$/i;

/** Thrown for a submission with nothing in it to mark. */
export class NoProgram extends Error {}

export interface Choice {
  readonly file: SourceFile;
  /** Others that it might have been. */
  readonly rivals: number;
}

/** The first kind of name that any file has wins. Of several, the last by name is the latest attempt. */
function choose(
  files: readonly SourceFile[],
  all: readonly SourceFile[],
  what: string,
  ...kinds: ((name: string) => boolean)[]
): Choice {
  const stem = ({ path }: SourceFile) => path.replace(/\.\w+$/, "");
  const best =
    [...kinds, () => true]
      .map((kind) => files.filter(({ name }) => kind(basename(name).toLowerCase())))
      .find((some) => some.length > 0) ?? [];
  const file = best.sort((a, b) => stem(a).localeCompare(stem(b), "en", { numeric: true })).at(-1);
  if (file) return { file, rivals: best.length - 1 };
  const isPacked = all.some(({ name }) => /\.(zip|rar|7z|tgz|gz)$/i.test(name));
  throw new NoProgram(`there is no ${what} in it${isPacked ? ". Unpack its archive, and grade again" : ""}`);
}

export function helpersAmong(files: readonly SourceFile[]): Choice {
  const python = files.filter(({ name }) => /\.py(\.txt)?$/i.test(name) && !HANDED_OUT.test(name));
  // A second upload is saved as "helpers-1.py" or "helpers (1).py".
  return choose(
    python,
    files,
    "helpers.py",
    (name) => /(^|[ _-])helpers(-\d+| ?\(\d+\))?\.py$/.test(name) && !/^(tests?|old)[ _-]/.test(name),
    (name) => name.includes("helper"),
  );
}

function mainAmong(files: readonly SourceFile[], assignment: string, wanted?: string): Choice {
  const extension = wanted && extname(wanted).toLowerCase();
  const sources = files.filter(({ name }) => (extension ? name.toLowerCase().endsWith(extension) : SOURCE.test(name)));
  const named = (word: string) => (name: string) => name.includes(word) && !/test/.test(name);
  const kinds = [
    ...(wanted ? [(name: string) => name.endsWith(basename(wanted).toLowerCase())] : []),
    ...["main", assignment, "game", ""].map(named),
  ];
  const isLoneProgram = sources.length === 0 && files.length === 1 && extname(files[0]?.name ?? "") === "";
  return choose(isLoneProgram ? files : sources, files, extension ? `${extension} file` : "program", ...kinds);
}

/** A student chose this name, and the teacher's command may hand it to a shell. Java's classes need their `$`. */
export function safeName(name: string): string {
  return name.endsWith(".class")
    ? name
    : name.replaceAll(/^-|[^\p{L}\p{N}./-]/gu, (each) => (each === sep ? each : "_"));
}

/**
 * Fits the teacher's command to the files. `{}` stands for the student's program, and so does a
 * source file that the command names and the student called something else. Only a full path leads to the teacher's
 * files, or a student with no program would be marked on the teacher's.
 */
export function prepare(files: readonly SourceFile[], assignment: string, given: readonly string[]) {
  let choice: Choice | undefined;
  function program(wanted?: string): string {
    choice = mainAmong(files, assignment, wanted);
    return safeName(choice.file.name);
  }

  const words = given.length === 1 && /^[\w.]+$/.test(given[0] ?? "") ? [...given, "{}"] : given;
  if (words.length === 0) return { entry: program(), choice };
  const command = words.map((word, i) => {
    const isMissing =
      SOURCE.test(word) &&
      !/\s|\{\}/.test(word) &&
      !files.some(({ name }) => name === word.replace(/^\.\//, "")) &&
      !isAbsolute(word);
    const fitted = isMissing ? program(word) : word.replaceAll("{}", () => program());
    return i === 0 && (isMissing || word === "{}") ? `./${fitted}` : fitted;
  });
  return { command, choice };
}
