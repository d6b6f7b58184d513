/** The townsfolk at the fair. Each thinks a different number of steps ahead, so a lone player has somebody to outwit. */
import type { Dice } from "../../core/chance.ts";

interface Rival {
  readonly name: string;
  /** `lastTarget` is what would have won the fair before. */
  guess(roll: Dice, lastTarget: number): number;
  /** What they say on winning. */
  readonly boast: string;
}

export const RIVALS: readonly Rival[] = [
  { name: "the seed seller", guess: (roll) => 40 + roll(61), boast: "Oh! I only picked it because it looked lonely." },
  {
    name: "the mayor",
    guess: (roll) => 45 + roll(11),
    boast: "I have counted twice, and must reluctantly congratulate myself.",
  },
  { name: "the grub merchant", guess: (roll) => 25 + roll(16), boast: "Asked the bucket. Bucket knows." },
  {
    name: "the tool dealer",
    guess: (roll, lastTarget) => Math.max(0, Math.round(lastTarget) - 4 + roll(9)),
    boast: "Last week's answer, lightly reconditioned. Good as new.",
  },
  { name: "the landlord", guess: (roll) => roll(13), boast: "I expect very little of people. It pays." },
];
