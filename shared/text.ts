/** `1 egg`, `2 eggs`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** One line that is safe to show to somebody else: no control, direction or broken characters, and no tower of accents. */
export function plainText(typed: string): string {
  return typed
    .replaceAll(/[\t-\r\u0085\u2028\u2029]/g, " ")
    .replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .replaceAll(/(\p{M}{6})\p{M}+/gu, "$1")
    .trim();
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

/** A command's words, whatever its case, spacing and quotes. `$ 10` and `10 $` become one word. */
export function wordsOf(line: string): string[] {
  if (ALREADY_TIDY.test(line)) return line.split(" ");
  return straightenQuotes(line.toLowerCase())
    .replaceAll(/\$\s+(?=[\d.-])/g, "$")
    .replaceAll(/(?<=\d)\s+\$(?!\S)/g, "$")
    .split(/\s+/)
    .map((word) => word.replaceAll(/^["'`]+|["'`]+$/g, ""))
    .filter((word) => word !== "");
}

/** A sentence for any thrown value. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
