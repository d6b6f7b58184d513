/** Finds the error that ended a program in what Python, Node or Java printed. */
import type { ProgramError } from "./types.ts";

const MOST_LINES = 3000;
const MOST_LINE_LENGTH = 500;

const PYTHON_FRAME = /^ {2}File "(.+)", line (\d+)/;
const FRAME = /^\s+at /;
/** `at f (/work/a.js:3:1)`, `at Main.main(Main.java:3)`, and the `/work/a.js:3` above Node's syntax errors. */
const PLACE = /^(?:\s+at (?:async )?(?:[^(]*\()?)?(.+?\.\w+):(\d+)(?::\d+)?\)?$/;
const HEADING = /^(?:Exception in thread ".*" |Uncaught )?(?:[\w$<>]+\.)*([\w$]+)(?: \[\w+\])?(?:: ?(.*))?$/;
const COMPILER = /^(.+\.java):(\d+): error: (.*)/;

/** Which of the program's own files a printed path means. Java prints only a file's name. */
function ownFile(printed: string, own: readonly string[]): string | undefined {
  const path = printed.replaceAll("\\", "/");
  if (/^\/usr\/|\/lib\/python|^node:|\/node_modules\//i.test(path)) return undefined;
  const [longest] = own.filter((file) => `/${path}`.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
  return longest ?? own.find((file) => file.endsWith(`/${path}`));
}

function errorFrom(heading: string | undefined, places: (RegExpExecArray | null)[], own: readonly string[]) {
  const [, kind, message = ""] = HEADING.exec(heading ?? "") ?? [];
  if (!kind) return undefined;
  for (const [, path = "", line] of places.filter((place) => place !== null)) {
    const file = ownFile(path, own);
    if (file) return { kind, message, file, line: Number(line) };
  }
  return { kind, message };
}

export function errorIn(stderr: string, own: readonly string[]): ProgramError | undefined {
  const lines = stderr
    .split(/\r?\n/)
    .slice(-MOST_LINES)
    .map((line) => line.slice(0, MOST_LINE_LENGTH));

  const [, path = "", line, message] = lines.map((text) => COMPILER.exec(text)).find(Boolean) ?? [];
  if (message) return { kind: "CompileError", message, file: ownFile(path, own), line: Number(line) };

  const traceback = lines.lastIndexOf("Traceback (most recent call last):");
  const lastFrame = lines.findLastIndex((text) => PYTHON_FRAME.test(text));
  if (traceback >= 0 || lastFrame >= 0) {
    const heading = lines.slice(Math.max(traceback, lastFrame) + 1).find((text) => /^\S/.test(text));
    const frames = lines.slice(Math.max(0, traceback)).map((text) => PYTHON_FRAME.exec(text));
    return errorFrom(heading, frames.reverse(), own);
  }

  const firstFrame = lines.findLastIndex((text, i) => FRAME.test(text) && !FRAME.test(lines[i - 1] ?? ""));
  const above = lines.slice(0, Math.max(0, firstFrame));
  // A message may run over several lines.
  const heading = above.findLast((text) => /Error|Exception/.test(HEADING.exec(text)?.[1] ?? "")) ?? above.at(-1);
  return errorFrom(
    heading,
    [...lines.slice(firstFrame), ...above].map((text) => PLACE.exec(text)),
    own,
  );
}
