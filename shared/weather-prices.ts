/** The `weather` preset's prices. They follow from a round's seed, so they are the same for everybody. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Rules } from "./rules.ts";

const SWING_PERCENT = 30;
/** Odd and large, so that neighbouring seeds do not share the same days in another order. */
const DAY_STRIDE = 0x9e3779b1;

/** `rules`, with that day's prices of grubs and eggs. `seed` is a whole number of up to 12 digits. */
export function rulesOnDay(rules: Rules, seed: number, day: number): Rules {
  const [low, high] = [(seed + Math.imul(day, DAY_STRIDE)) | 0, Math.floor(seed / 2 ** 32)];
  const chance = xoroshiro128plusFromState([-1, ~low, low, high]);
  // Generators with like seeds begin with like numbers.
  chance.jump();
  const moved = (cents: number) => {
    const swing = Math.floor((cents * SWING_PERCENT) / 100);
    return Math.max(1, uniformInt(chance, cents - swing, cents + swing));
  };
  return { ...rules, grubCents: moved(rules.grubCents), dozenCents: moved(rules.dozenCents) };
}
