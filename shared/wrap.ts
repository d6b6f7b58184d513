import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** A message, broken between words. A table row runs on under its last column, a builder's words after their bar, and other text under its start. */
export function wrapMessage(line: string, columns: number): string[] {
  if (stringWidth(line) <= columns) return [line];
  const heads = [/^.*\S {2,}/.exec(line)?.[0], /^[^|]* \| /.exec(line)?.[0], /^ */.exec(line)?.[0]];
  const head = heads.find((text) => text !== undefined && stringWidth(text) <= columns / 2) ?? "";
  const indent = stringWidth(head);
  const rows = wrapAnsi(line.slice(head.length), columns - indent, { hard: true }).split("\n");
  return rows.map((row, i) => (i === 0 ? head : " ".repeat(indent)) + row);
}
