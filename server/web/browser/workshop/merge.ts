/** Two changes to one text, such as a student's typing and their `dig`. */

/** The shortest stretch of `old` that holds every difference, and what stands there now. */
export function changeIn<Text extends string | readonly string[]>(old: Text, now: Text) {
  const most = Math.min(old.length, now.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === now[from]) from++;
  while (tail < most - from && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: now.slice(from, now.length - tail) as Text };
}

const linesIn = (text: string): string[] => text.replace(/[^\n]$/, "$&\n").match(/[^\n]*\n/g) ?? [];

/** Typing on a blank last line belongs to the lines above it, and not to a place that was added before it. */
const withoutBlankEnd = (text: string) => text.replace(/\n\s*$/, "\n");

/** Undefined if both have changed the same lines. Where both add lines at one spot, mine carry on from those above. */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  const lines = linesIn(withoutBlankEnd(base));
  const [a, b] = [changeIn(lines, linesIn(mine)), changeIn(lines, linesIn(withoutBlankEnd(theirs)))];
  const [first, second] = a.to <= b.from ? [a, b] : [b, a];
  if (first.to > second.from) return undefined;
  for (const { from, to, insert } of [second, first]) lines.splice(from, to - from, ...insert);
  return lines.join("");
}
