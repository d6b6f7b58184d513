/** What the Tab key adds to a line. */

function sharedStart(words: readonly string[]): string {
  const [first = [], ...others] = words.map((word) => Array.from(word));
  const differs = first.findIndex((letter, i) =>
    others.some((other) => other[i]?.toLowerCase() !== letter.toLowerCase()),
  );
  return (differs === -1 ? first : first.slice(0, differs)).join("");
}

/** `text` with its last word taken as far as all of `words` agree. When that is no further, show `words`. */
export function completed(text: string, words: readonly string[]): string {
  const start = text.search(/\S*$/);
  if (words.length === 1) return `${text.slice(0, start)}${words[0]} `;
  const shared = sharedStart(words);
  return shared.length > text.length - start ? text.slice(0, start) + shared : text;
}
