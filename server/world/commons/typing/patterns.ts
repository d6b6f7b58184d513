/** The patterns in a module's `phrases` and `hints`. The `Module` interface explains how they are written. */
import { remembered } from "../../core/blueprint.ts";
import type { Module } from "../../core/module.ts";

const BLANK = / ?\b(N|NAME|WORDS|TEXT)\b/g;
const BLANKS = new Map([
  ["N", String.raw` (?<N>\$?\d\S*|an?|all|several)`],
  ["NAME", String.raw` (?<NAME>\S+)`],
  ["WORDS", " (?<WORDS>.+?)"],
  ["TEXT", " (?<TEXT>.+)"],
  ["...", "(?: .+?)??"],
]);

const OPTIONAL = /^\[.+\]$/;

const escaped = (word: string) => word.replaceAll(/[\\^$.*+?()[\]{}/]/g, "\\$&");

function sourceOf(term: string, isVerb = false): string {
  if (OPTIONAL.test(term)) return `(?:${sourceOf(term.slice(1, -1))})?`;
  const choices = term.split("|").map((word) => escaped(word).replaceAll("_", " "));
  return (
    BLANKS.get(term) ??
    `(?: an?)? (?:${choices.map((word) => (word.length > 2 && !isVerb ? `${word}s?` : word)).join("|")})`
  );
}

/** An optional word is never the name that follows it: `knock on door` is not about a player called On. */
function guardFor(term: string, before = ""): string {
  return term === "NAME" && OPTIONAL.test(before) ? `(?!${sourceOf(before.slice(1, -1), true)}(?: |$))` : "";
}

export function isPattern(pattern: string): boolean {
  const blanks = pattern.match(BLANK) ?? [];
  return new Set(blanks.map((blank) => blank.trim())).size === blanks.length;
}

/** Stands for any word, in a pattern that has only blanks and optional terms. */
const NO_CLUE = "";

/** The words, in capitals, of which a line must hold one to fit these terms. */
function cluesOf(terms: readonly string[]): string[] {
  const needed = terms.find((term) => !BLANKS.has(term) && !OPTIONAL.test(term));
  const words = needed
    ?.toUpperCase()
    .replaceAll(/_[^|]*/g, "")
    .split("|");
  return words?.flatMap((word) => [word, `${word}S`]) ?? [NO_CLUE];
}

interface Entry {
  readonly order: number;
  readonly form: RegExp;
  readonly value: string;
}

/** One module's patterns, each with what it means or what answers it. */
class Patterns {
  /** A form is compiled when it is first tried. Trying them all would stall every world for a quarter of a second. */
  readonly #byClue = new Map<string, Entry[]>();

  constructor(entries: readonly (readonly [pattern: string, value: string])[]) {
    for (const [order, [pattern, value]] of entries.entries()) {
      const terms = pattern.split(" ");
      const source = terms
        .map((term, at) => guardFor(term, terms[at - 1]) + sourceOf(term, at === 0 && terms.length > 1))
        .join("");
      const entry = { order, form: new RegExp(`^${source}$`, "i"), value };
      for (const clue of cluesOf(terms)) this.#byClue.set(clue, [...(this.#byClue.get(clue) ?? []), entry]);
    }
  }

  /** The value of each pattern that a line fits, with its blanks filled from the line. */
  filled(line: string): string[] {
    return this.#worthTrying(line).flatMap(({ form, value }) => {
      const found = form.exec(` ${line}`);
      const fill = (_: string, blank: string) => (found?.groups?.[blank] ? ` ${found.groups[blank]}` : "");
      return found ? value.replaceAll(BLANK, fill).trim() : [];
    });
  }

  /** The value of the first pattern that any of these lines fits. */
  first(lines: readonly string[]): string | undefined {
    return this.#worthTrying(lines.join(" ")).find(({ form }) => lines.some((line) => form.test(` ${line}`)))?.value;
  }

  #worthTrying(text: string): Entry[] {
    const entries = new Set(this.#byClue.get(NO_CLUE));
    for (const word of text.toUpperCase().split(" ")) this.#byClue.get(word)?.forEach((entry) => entries.add(entry));
    return [...entries].toSorted((a, b) => a.order - b.order);
  }
}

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

export const patternsOf = remembered(compile, new WeakMap<Module, ReturnType<typeof compile>>());
