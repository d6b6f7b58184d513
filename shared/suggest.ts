import { distance } from "fastest-levenshtein";

const sortedLetters = (text: string) => Array.from(text).toSorted().join("");

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest<T extends string>(typed: string, candidates: Iterable<T>): T | undefined {
  const word = typed.toLowerCase();
  let best: T | undefined;
  let least = word.length < 3 ? 1 : word.length < 6 ? 2 : 3;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    if (known === word) return candidate;
    const swapped = known.length === word.length && sortedLetters(known) === sortedLetters(word);
    const shortened = word.length > 2 && known.startsWith(word);
    const slips = swapped || shortened ? 0.5 : distance(word, known);
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** Stricter than `nearest`, for words that are as likely to be English as a slip: `pay` is no slip for `say`. */
export function slipFor(typed: string, candidates: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  const isClose = (known: string) => {
    const slips = distance(word, known);
    if (known.startsWith(word) || (slips === 2 && sortedLetters(known) === sortedLetters(word))) return true;
    return word[0] === known[0] ? slips <= (word.length < 7 ? 1 : 2) : slips === 1 && known.length > 5;
  };
  return nearest(word, [...candidates].filter(isClose));
}
