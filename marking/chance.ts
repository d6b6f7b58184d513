import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Gives a whole number from `least` to `most`. */
export type Dice = (least: number, most: number) => number;

/** The same words always give the same throws. */
export function diceFor(...words: string[]): Dice {
  const hash = createHash("sha256").update(JSON.stringify(words)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32BE(offset)));
  return (least, most) => uniformInt(generator, least, most);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
