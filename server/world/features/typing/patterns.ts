/** The patterns in a module's `phrases` and `hints`. The `Module` interface explains how they are written. */

const BLANKS = new Map([
  ["N", String.raw` (?<N>\$?\d\S*|an?|all|several)`],
  ["NAME", String.raw` (?<NAME>\S+)`],
  ["WORDS", " (?<WORDS>.+?)"],
  ["TEXT", " (?<TEXT>.+)"],
  ["...", "(?: .+?)??"],
]);

const escaped = (word: string) => word.replaceAll(/[\\^$.*+?()[\]{}/]/g, "\\$&");

function sourceOf(term: string): string {
  if (/^\[.+\]$/.test(term)) return `(?:${sourceOf(term.slice(1, -1))})?`;
  const choices = term.split("|").map((word) => escaped(word).replaceAll("_", " "));
  return BLANKS.get(term) ?? `(?: an?)? (?:${choices.map((word) => (word.length > 2 ? `${word}s?` : word)).join("|")})`;
}

/** Patterns come from modules and never from players, so this stays small. */
const compiled = new Map<string, RegExp>();

function match(pattern: string, line: string): RegExpExecArray | null {
  let form = compiled.get(pattern);
  if (!form) compiled.set(pattern, (form = new RegExp(`^${pattern.split(" ").map(sourceOf).join("")}$`, "iu")));
  return form.exec(` ${line}`);
}

export function isPattern(pattern: string): boolean {
  const blanks = pattern.match(/\b(N|NAME|WORDS|TEXT)\b/g) ?? [];
  return new Set(blanks).size === blanks.length;
}

export function startsLike(pattern: string, line: string): boolean {
  return match(`${pattern} ...`, line) !== null;
}

/** `meaning`, with its blanks filled from the line, if the line fits the pattern. */
export function rephrased(pattern: string, meaning: string, line: string): string | undefined {
  const found = match(pattern, line);
  if (!found) return undefined;
  return meaning
    .replaceAll(/ ?\b(N|NAME|WORDS|TEXT)\b/g, (_, blank: string) =>
      found.groups?.[blank] ? ` ${found.groups[blank]}` : "",
    )
    .trim();
}
