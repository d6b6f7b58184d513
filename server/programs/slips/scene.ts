/** The place of an error, and what the program's text says about it. */
import type { ProgramFault } from "../../../shared/protocol.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { snakeCase } from "../../../shared/workshop/names.ts";

/** A sentence, with a line if the slip is not where it was noticed. */
export type Explained = string | { readonly line: number; readonly sentence: string } | undefined;

/**
 * It fits if `raised` matches `Kind: message` and `on` matches the line. A function gets the groups of both, in order,
 * and may pass. The first slip that explains is shown.
 */
export type Slip = readonly [
  raised: RegExp,
  on: RegExp,
  explain: string | ((parts: string[], scene: Scene) => Explained),
];

export interface Statement {
  readonly line: number;
  readonly text: string;
  /** It is no part of a statement that runs over several lines. */
  readonly standsAlone: boolean;
}

export const ANY_LINE = /^/;

const CARRIES_ON = /(?:[=,?&|\\]|=>)$/;

/** This bounds the work of every pattern that reads a line. */
const LONGEST_LINE = 300;

const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const NOT_PYTHON = new RegExp(String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${QUOTED}`, "g");
const NOT_JAVASCRIPT = new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|\`(?:\\[^]|[^\`\\])*\`?|${QUOTED}`, "g");

/** Comments go, and each text becomes `""`. Every line keeps its number. */
function codeOnly(source: string, isPython: boolean): string {
  return source
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(
      isPython ? NOT_PYTHON : NOT_JAVASCRIPT,
      (found) => (/^[#/]/.test(found) ? "" : '""') + found.replaceAll(/[^\n]/g, ""),
    );
}

export class Scene {
  readonly isPython: boolean;
  /** The file's lines, with no comments and nothing between quotes. */
  readonly lines: readonly string[];
  readonly line: number | undefined;
  readonly #typed: readonly string[];
  #words: readonly string[] | undefined;

  constructor(
    readonly code: Code,
    readonly file: string,
    line?: number,
  ) {
    this.isPython = code.entry.endsWith(".py");
    const source = code.files[file] ?? "";
    this.#typed = source.trimEnd().split(/\r\n?|\n/);
    this.lines = codeOnly(source, this.isPython)
      .split("\n")
      .map((text) => text.slice(0, LONGEST_LINE).trimEnd());
    // What is left open in JavaScript is noticed only in the line that we add to the file.
    this.line = line && Math.min(line, this.#typed.length);
  }

  /** The error's line, without its indentation. */
  get text(): string {
    return this.lines[(this.line ?? 0) - 1]?.trim() ?? "";
  }

  get heading(): string {
    return this.isPython ? "def day(town):" : "function day(town) {";
  }

  /** The words that the file uses, on any line but the error's. */
  get words(): readonly string[] {
    const others = () => this.lines.filter((_, at) => at + 1 !== this.line).join("\n");
    return (this.#words ??= [...new Set(others().match(/(?<![.\w])[a-z_]\w*/gi))]);
  }

  /** The lines that hold any code. */
  *statements(): Generator<Statement> {
    const written = [...this.lines.entries()].filter(([, text]) => text !== "");
    let openBrackets = 0;
    for (const [i, [at, text]] of written.entries()) {
      const [above = "", below = ""] = [written[i - 1]?.[1], written[i + 1]?.[1]];
      yield {
        line: at + 1,
        text,
        standsAlone: openBrackets === 0 && !CARRIES_ON.test(above) && !/^\s*[.(]/.test(below),
      };
      openBrackets += text.split(/[([]/).length - text.split(/[)\]]/).length;
    }
  }

  /** A line with its comment and its texts. */
  asTyped(line: number): string {
    return this.#typed[line - 1]?.slice(0, LONGEST_LINE) ?? "";
  }

  /** The number of the first line that matches, or 0. */
  lineWith(pattern: RegExp): number {
    return this.lines.findIndex((text) => pattern.test(text)) + 1;
  }

  spelled(name: string): string {
    return this.isPython ? snakeCase(name) : name;
  }

  fault(explained: NonNullable<Explained>): ProgramFault {
    const { line, sentence } = typeof explained === "string" ? { line: this.line, sentence: explained } : explained;
    return line ? { file: this.file, line, sentence } : { file: this.file, sentence };
  }
}
