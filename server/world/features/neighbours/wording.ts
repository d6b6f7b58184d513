/** Ways to vary a line. None uses the world's luck, so chatter cannot change what a game draws. */
import type { Memory, Turn } from "../../core/module.ts";

export function inTurn<T>(choices: readonly T[], count: number): T | undefined {
  return choices[count % choices.length];
}

const USES: Memory<Map<unknown, number>> = () => new Map();

/** The next of these, so that none comes again until all have been used. Lists that are made afresh need a `key`. */
export function nextOf(turn: Turn, choices: readonly string[], key: unknown = choices): string {
  const uses = turn.recall(USES);
  const count = uses.get(key) ?? turn.clock.dawns;
  turn.onCommit(() => uses.set(key, count + 1));
  return inTurn(choices, count) ?? "";
}
