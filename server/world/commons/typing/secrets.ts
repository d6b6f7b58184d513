import { SEMICOLON, withoutLeadIn } from "./tidy.ts";

const MENTION = /passw|teacher/i;
const LEADING = /^\W*(password|teacher)\S*\s+\S|^\W*(password|teacher)[:=]\S/i;
const WITHIN = /\b(passw\w*|teacher key)\W*[\s:=]\s*\S/i;

/** `password` and `teacher` ask for their secret, but somebody may type it on the same line. */
export function startsWithSecret(line: string): boolean {
  return MENTION.test(line) && LEADING.test(withoutLeadIn(line));
}

/** Such a line is never reworded, repeated or kept. */
export function mayHoldSecret(line: string): boolean {
  if (!MENTION.test(line)) return false;
  const parts = line.split(SEMICOLON);
  return WITHIN.test(line) || parts.some((_, at) => startsWithSecret(parts.slice(at).join(" ")));
}
