/** Varying a line, and laying out a list. None of it uses the world's luck, so it cannot change what a game draws. */
import type { Memory, Turn } from "./module.ts";

/** The items in turn, going round again after the last. */
export function nth<T>(items: readonly [T, ...T[]], count: number): T {
  return items[count % items.length] ?? items[0];
}

const USES: Memory<Map<unknown, number>> = () => new Map();

/**
 * The next of these lines, so that none comes again until all have been used. A list that is made afresh each time
 * needs a `key` to be known by. `start` is where to begin, since the count is forgotten when a world is let go.
 */
export function nextOf(turn: Turn, lines: readonly string[], key: unknown = lines, start = turn.clock.dawns): string {
  const uses = turn.recall(USES);
  const count = uses.get(key) ?? start;
  turn.onCommit(() => uses.set(key, count + 1));
  return lines[count % lines.length] ?? "";
}

/** A long list as indented lines that fit a phone. */
export function inRows(items: readonly string[]): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + item.length < 70) rows[rows.length - 1] = `${last}, ${item}`;
    else rows.push(`  ${item}`);
  }
  return rows;
}
