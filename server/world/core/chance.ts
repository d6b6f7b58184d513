import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Dice = (below: number) => number;

/** Folds text into a 32-bit seed, by FNV-1a. */
export function seedFrom(text: string): number {
  let seed = 0x81_1c_9d_c5;
  for (let i = 0; i < text.length; i++) seed = Math.imul(seed ^ text.charCodeAt(i), 0x01_00_01_93);
  return seed >>> 0;
}

/** The same seed and label always roll the same numbers. */
export function diceFor(seed: number, label: string): Dice {
  const generator = xoroshiro128plus(seedFrom(`${label} ${seed}`));
  // The generator's first few numbers are little more than its seed.
  for (let i = 0; i < 8; i++) generator.next();
  return (below) => uniformInt(generator, 0, below - 1);
}
