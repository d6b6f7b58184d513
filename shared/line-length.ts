import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";

/** The refusal for a line past the length limit, if this one is. */
export function tooLong(line: string): Refusal | undefined {
  // Only a line that might be too long is worth counting by character.
  if (line.length <= LIMITS.lineChars || Array.from(line).length <= LIMITS.lineChars) return undefined;
  return new Refusal("line_too_long", `A line holds ${LIMITS.lineChars} characters at most. Type a shorter one.`);
}
