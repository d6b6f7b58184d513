/** The patterns in a module's `phrases` and `hints`. The `Module` interface explains how they are written. */
import type { Module } from "../../core/module.ts";

const BLANK = / ?\b(N|NAME|WORDS|TEXT)\b/g;
const BLANKS = new Map([
  ["N", String.raw` (?<N>\$?\d\S*|an?|all|several)`],
  ["NAME", String.raw` (?<NAME>\S+)`],
  ["WORDS", " (?<WORDS>.+?)"],
  ["TEXT", " (?<TEXT>.+)"],
  ["...", "(?: .+?)??"],
]);

const escaped = (word: string) => word.replaceAll(/[\\^$.*+?()[\]{}/]/g, "\\$&");

function sourceOf(term: string, isVerb = false): string {
  if (/^\[.+\]$/.test(term)) return `(?:${sourceOf(term.slice(1, -1))})?`;
  const choices = term.split("|").map((word) => escaped(word).replaceAll("_", " "));
  return (
    BLANKS.get(term) ??
    `(?: an?)? (?:${choices.map((word) => (word.length > 2 && !isVerb ? `${word}s?` : word)).join("|")})`
  );
}

export function isPattern(pattern: string): boolean {
  const blanks = pattern.match(BLANK) ?? [];
  return new Set(blanks.map((blank) => blank.trim())).size === blanks.length;
}

/** One module's patterns, each with what it means or what answers it. */
class Patterns {
  readonly #entries: readonly { form: RegExp; value: string }[];
  /** Nearly every line fits none, and one test says so. */
  readonly #any: RegExp;

  constructor(entries: readonly (readonly [pattern: string, value: string])[]) {
    const sources = entries.map(([pattern]) =>
      pattern
        .split(" ")
        .map((term, at, { length }) => sourceOf(term, at === 0 && length > 1))
        .join(""),
    );
    this.#entries = entries.map(([, value], i) => ({ form: new RegExp(`^${sources[i]}$`, "i"), value }));
    this.#any = new RegExp(`^(?:${sources.join("|").replaceAll(/\(\?<[A-Z]+>/g, "(?:")})$`, "i");
  }

  /** The value of each pattern that a line fits, with its blanks filled from the line. */
  filled(line: string): string[] {
    const spaced = ` ${line}`;
    if (!this.#any.test(spaced)) return [];
    return this.#entries.flatMap(({ form, value }) => {
      const found = form.exec(spaced);
      const fill = (_: string, blank: string) => (found?.groups?.[blank] ? ` ${found.groups[blank]}` : "");
      return found ? value.replaceAll(BLANK, fill).trim() : [];
    });
  }

  /** The value of the first pattern that any of these lines fits. */
  first(lines: readonly string[]): string | undefined {
    const fitting = lines.map((line) => ` ${line}`).filter((line) => this.#any.test(line));
    return this.#entries.find(({ form }) => fitting.some((line) => form.test(line)))?.value;
  }
}

const compiled = new WeakMap<Module, ReturnType<typeof compile>>();

function compile({ phrases = {}, hints = {} }: Module) {
  const phrasing = (withText: boolean) =>
    new Patterns(Object.entries(phrases).filter(([pattern]) => pattern.includes("TEXT") === withText));
  const hinting = (isLong: boolean) =>
    new Patterns(
      Object.entries(hints).flatMap(([pattern, hint]) =>
        pattern.includes(" ") === isLong ? [[`${pattern} ...`, hint] as const] : [],
      ),
    );
  return { phrases: phrasing(false), textPhrases: phrasing(true), longHints: hinting(true), wordHints: hinting(false) };
}

export function patternsOf(module: Module): ReturnType<typeof compile> {
  let patterns = compiled.get(module);
  if (!patterns) compiled.set(module, (patterns = compile(module)));
  return patterns;
}
