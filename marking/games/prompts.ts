/** Finds the prompts in what a program printed. They are read loosely, so that a slip in one costs one mark. */

export interface Prompt {
  readonly text: string;
  readonly time: number;
  readonly dollars: number;
}

const NUMBER = String.raw`-?\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,20})?`;

/** `[7 $3] Command:`, and whatever is like it. */
export const USUAL_PROMPT = new RegExp(
  String.raw`\[[^\]\n\d]{0,20}?(${NUMBER})[^\]\n\d]{1,20}?(${NUMBER})[^\]\n]{0,40}\] {0,3}com\w{0,8} ?:?`,
  "gi",
);

export function promptText(time: number, dollars: number): string {
  return `[${time} $${dollars}] Command:`;
}

export function promptsIn(text: string, pattern: RegExp): (Prompt & { readonly at: number })[] {
  return Array.from(text.matchAll(pattern), ({ 0: whole, 1: first = "", 2: second = "", index }) => {
    const cashIsFirst = /^[^\d]*\$/.test(whole);
    const [time = 0, dollars = 0] = (cashIsFirst ? [second, first] : [first, second]).map((figure) =>
      Number(figure.replaceAll(",", "")),
    );
    return { text: whole, time, dollars, at: index };
  });
}

const literal = (text: string) => text.replaceAll(/[^\w\s]/g, String.raw`\$&`);

/**
 * A pattern for a prompt of the program's own, from all that it printed before it first waited: the last two numbers,
 * with the word before them and the last word of all. The words between may change, as a tool's name does.
 */
export function patternLike(opening: string): RegExp | undefined {
  const ending = new RegExp(String.raw`(?:^|\n)([^\d\n]*?)${NUMBER}\D{1,60}?${NUMBER}(\D{0,120})$`);
  const [, head, tail] = ending.exec(opening.trimEnd().slice(-400)) ?? [];
  if (head === undefined || tail === undefined) return undefined;
  const [first, last] = [head, tail].map((text) => literal(/\S* *$/.exec(text)?.[0] ?? ""));
  return new RegExp(String.raw`${first}(?<!\d)(${NUMBER})\D{1,60}?(${NUMBER})(?!\d)\D{0,120}?${last}`, "g");
}
