/** The place of an error, and what the program's text says about it. */
import type { ProgramFault } from "../../../shared/protocol.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { snakeCase } from "../../../shared/workshop/names.ts";

/** A sentence, with a line if the slip is not where it was noticed. */
export type Explained = string | { readonly line: number; readonly sentence: string } | undefined;

/**
 * It fits if `raised` matches `Kind: message` and any `on` matches the line. A function gets the groups of both, in
 * order, and may pass. The first slip that explains is shown.
 */
export type Slip =
  | readonly [raised: RegExp, explain: Explain]
  | readonly [raised: RegExp, on: RegExp, explain: Explain];

type Explain = string | ((parts: string[], scene: Scene) => Explained);

export interface Statement {
  readonly line: number;
  readonly text: string;
  /** It is no part of a statement that runs over several lines. */
  readonly standsAlone: boolean;
  /** The nearest line above it that is indented less, or "". */
  readonly under: string;
}

export const indentOf = (text: string) => text.search(/\S/);

const CARRIES_ON = /(?:[=,?&|\\]|=>)$/;

/** This bounds the work of every pattern that reads a line. */
const LONGEST_LINE = 300;

const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const NOT_PYTHON = new RegExp(String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${QUOTED}`, "g");
const NOT_JAVASCRIPT = new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|\`(?:\\[^]|[^\`\\])*\`?|${QUOTED}`, "g");

/** Comments go, and each text becomes `""`. Every line keeps its number. */
function codeOnly(source: string, notCode: RegExp): string {
  return source
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(notCode, (found) => (/^[#/]/.test(found) ? "" : '""') + found.replaceAll(/[^\n]/g, ""));
}

export class Scene {
  readonly isPython: boolean;
  /** The file's lines, with no comments and nothing between quotes. */
  readonly lines: readonly string[];
  readonly line: number | undefined;
  readonly #typed: readonly string[];
  #words: ReadonlySet<string> | undefined;
  #subscripts: ReadonlySet<string> | undefined;

  constructor(
    readonly code: Code,
    readonly file = code.entry,
    line?: number,
  ) {
    this.isPython = isPython(code.entry);
    const source = code.files[file] ?? "";
    this.#typed = source.trimEnd().split(/\r\n?|\n/);
    this.lines = codeOnly(source, this.isPython ? NOT_PYTHON : NOT_JAVASCRIPT)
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
  get words(): ReadonlySet<string> {
    const others = () => this.lines.filter((_, at) => at + 1 !== this.line).join("\n");
    return (this.#words ??= new Set(others().match(/(?<![.\w])[a-z_]\w*/gi)));
  }

  /** The words that it puts between square brackets, as in `eggs[i]`. */
  get subscripts(): ReadonlySet<string> {
    return (this.#subscripts ??= new Set(this.lines.join("\n").match(/(?<=\[)\w+(?=\])/g)));
  }

  /** The lines that hold any code. */
  *statements(): Generator<Statement> {
    const written = [...this.lines.entries()].filter(([, text]) => text !== "");
    const openBlocks: string[] = [];
    let openBrackets = 0;
    for (const [i, [at, text]] of written.entries()) {
      const [above = "", below = ""] = [written[i - 1]?.[1], written[i + 1]?.[1]];
      const standsAlone = openBrackets === 0 && !CARRIES_ON.test(above) && !/^\s*[.(]/.test(below);
      while (indentOf(openBlocks.at(-1) ?? "") >= indentOf(text)) openBlocks.pop();
      yield { line: at + 1, text, standsAlone, under: openBlocks.at(-1) ?? "" };
      openBlocks.push(text);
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
