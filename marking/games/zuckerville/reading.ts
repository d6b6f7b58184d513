/** Sorts the lines that a program printed, whether or not they are worded as the handout has them. */
import type { Game, Turn } from "../tester.ts";

/** Whether it starts as one of the handout's replies does. Any other line that was not asked for is stray. */
export const isReply = (line: string) => /^(You (bought|now have|fertilized)|Sorry,|Planted a|Goodbye)/.test(line);
export const isRefusal = (line: string) => /sorry|already/i.test(line);
/** A debug line such as `planted: 3` is neither of these two. */
export const isSeed = (line: string) => /^(you )?planted\b(?![:=]| \d+$)/i.test(line);
export const isFlower = (line: string) =>
  /harvest|flower/i.test(line) && !isRefusal(line) && !/debug|[:=] ?\w/i.test(line);

export const flowersIn = ({ lines }: Turn) => lines.filter(isFlower);

/** The lines that are left when the expected ones are taken out, or undefined if one of those is missing. */
export function extras(lines: readonly string[], expected: readonly string[]): string[] | undefined {
  let matched = 0;
  const left = lines.filter((line) => !(line === expected[matched] && ++matched));
  return matched === expected.length ? left : undefined;
}

/** Its lines but the flowers, in the handout's wording where it has a choice. */
export function replyOf({ lines, prompt }: Turn): string[] {
  // Money that is kept as a float shows in the prompt too, and costs that mark alone.
  const fraction = /\.0+\b/.test(prompt?.text ?? "") ? /(?<=\d)\.0+\b/ : /^$/;
  return lines
    .filter((line) => !isFlower(line))
    .map((line) => line.replace(fraction, "").replace(/^You bought (1|a|one) seed(s|\(s\))?\./, "You bought 1 seed."));
}

/** The steps from the first planting to the first flowers. */
export function ripening({ turns }: Game): number {
  const growing = turns.slice(turns.findIndex(({ line }) => line === "plant"));
  const steps = growing.findIndex((turn) => flowersIn(turn).length > 0);
  return steps < 0 ? Infinity : steps;
}
