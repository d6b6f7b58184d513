/** `1 egg`, `2 eggs`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `three`, and digits from 11 up. */
export function inWords(count: number): string {
  return "no one two three four five six seven eight nine ten".split(" ")[count] ?? String(count);
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items[items.length - 1]}`;
}

/** Whether these marks could spell one syllable of the scripts that stack the most: up to eight, none twice. */
export function isDeepSyllable(marks: string): boolean {
  return (
    /^(?:\p{sc=Myanmar}{1,8}|\p{sc=Tibetan}{1,8}|\p{sc=Khmer}{1,4}|\p{sc=Hebrew}{1,5})$/u.test(marks) &&
    !/(.).*\1/u.test(marks)
  );
}

/** A run of characters that take no room of their own, so that all of its marks land on one letter. */
const PILE =
  /[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Grapheme_Extend}\p{Emoji_Modifier}\u1160-\u11ff\ud7b0-\ud7ff]{7,}/gu;

/** Ends a pile before its seventh mark, whatever lies between them. */
function lowered(pile: string): string {
  return isDeepSyllable(pile) ? pile : pile.replace(/^((?:\P{M}*\p{M}){6}).*\p{M}.*/u, "$1");
}

/** One line that is safe to show to somebody else: no control, direction or broken characters, and no tower of accents. */
export function plainText(typed: string): string {
  return typed
    .replaceAll(/[\t-\r\u0085\u2028\u2029]/g, " ")
    .replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .replaceAll(PILE, lowered)
    .trim();
}

/** Text from a server or a student's program, unable to steer a terminal or change direction. Indentation stays. */
export function withoutControls(text: string): string {
  return text.replaceAll(/[\t-\r\u2028\u2029]/g, " ").replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, "");
}

/** Something that a player typed, short and safe enough to repeat in a refusal. */
export function quoted(typed: string): string {
  const characters = Array.from(plainText(typed));
  return `"${characters.slice(0, 30).join("")}${characters.length > 30 ? "..." : ""}"`;
}

export function straightenQuotes(typed: string): string {
  return typed.replaceAll(/[‘’ʼ]/g, "'").replaceAll(/[“”]/g, '"');
}

const ALREADY_TIDY = /^[a-z0-9]+(?: [a-z0-9]+)*$/;

/** Twice as quick as `split`, which leaves compiled code for the engine's runtime. Every line comes through here. */
function splitAtSpaces(line: string): string[] {
  const words: string[] = [];
  let start = 0;
  for (let end; (end = line.indexOf(" ", start)) >= 0; start = end + 1) words.push(line.slice(start, end));
  words.push(line.slice(start));
  return words;
}

/** A command's words, whatever its case, spacing and quotes. `$ 10` and `10 $` become one word. */
export function wordsOf(line: string): string[] {
  if (ALREADY_TIDY.test(line)) return splitAtSpaces(line);
  return straightenQuotes(line.toLowerCase())
    .replaceAll(/\$\s+(?=[\d.-])/g, "$")
    .replaceAll(/(\d)\s+\$(?!\S)/g, "$1$$")
    .split(/\s+/)
    .map((word) => word.replaceAll(/^["'`]+|["'`]+$/g, ""))
    .filter((word) => word !== "");
}

/** A sentence for any thrown value. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
