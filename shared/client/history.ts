/** What a client may remember of the lines that were typed. */
import type { Ask } from "../protocol.ts";
import { wordsOf } from "../text.ts";

export const HISTORY_LINES = 500;

const SECRET_WORD = /(^|[;；؛])\W*((please|change|set|my|the)\s+)*(password|teacher)/i;

/** Whether the line has one of the commands that go on to ask for a secret. */
export function leadsToSecret(line: string): boolean {
  return SECRET_WORD.test(line);
}

/** These commands ask for their secret, but somebody may type it on the same line by mistake. */
export function mayHoldSecret(line: string): boolean {
  const found = SECRET_WORD.exec(line);
  return found !== null && wordsOf(line.slice(found.index + found[0].length)).length > 0;
}

/** `history`, oldest first, with `line` at its end if it may be kept. `ask` is the question that it answered. */
export function remember(history: readonly string[], line: string, ask: Ask | undefined): readonly string[] {
  const kept = line.trim();
  if (ask !== undefined || kept === "" || mayHoldSecret(kept)) return history;
  return [...history.filter((earlier) => earlier !== kept), kept].slice(-HISTORY_LINES);
}
