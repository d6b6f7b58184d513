/** A student's name, from the cells that hold it. */
import { plainText, quoted, straightenQuotes } from "../text.ts";
import { badRow, ROSTER_LIMITS } from "./limits.ts";

export interface Name {
  /** With the first name first, however the list had it. */
  readonly fullName: string;
  readonly firstName: string;
}

export const NAME_ADVICE = 'Put a heading above each column: "Name", or "First name" and "Last name".';
export const LIST_MARK = /^(\d+[.)]|[-*•–])\s+/;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** An overlong cell is cut, since patterns are slow on it, but stays long enough to be refused. */
export function tidy(cell: string): string {
  return straightenQuotes(plainText(cell.slice(0, 2 * ROSTER_LIMITS.cellChars).replaceAll(/[\u200B\uFEFF]/g, "")))
    .normalize()
    .replaceAll(/\s+/g, " ");
}

/** `Ada Lovelace`, or `Lovelace, Ada`. */
export function fromFullName(written: string): Name {
  const parts = written.split(/ ?, ?/).filter(Boolean);
  const [last = "", ...given] = parts.filter((part, i) => i === 0 || !SUFFIX.test(part));
  const fullName = [...given, last, ...parts.slice(1).filter((part) => SUFFIX.test(part))].join(" ");
  return { fullName, firstName: fullName.split(" ")[0] ?? "" };
}

export function nameOf(full: string, first: string, last: string): Name {
  // Beside a column for one half of the name, "Name" may be the other half, or the whole.
  const other = first && last ? "" : full;
  const half = first || last;
  if (other && ` ${other.replaceAll(",", " ")} `.includes(` ${half} `)) return fromFullName(other);
  if (!half) return fromFullName(other);
  return { fullName: `${first || other} ${last || other}`.trim(), firstName: first || other || last };
}

/** With no headings to go by, anything more than one name could be read in several ways. */
export function loneName(row: readonly string[], index: number): Name {
  const [cell = "", ...others] = row.map((each) => tidy(each).replaceAll(/^,+|,+$/g, "")).filter(Boolean);
  const name = cell.replace(LIST_MARK, "").replace(/^"([^"]*)"$/, "$1");
  const parts = name.split(",").filter((part) => !SUFFIX.test(part.trim()));
  const lastThenFirst = parts.length === 2 && /^\D+, \D+$/.test(name);
  if (others.length > 0 || (parts.length > 1 && !lastThenFirst)) {
    throw badRow(index, `has several columns, and none is headed as the name. ${NAME_ADVICE}`);
  }
  if (!/\p{L}/u.test(name) || name.includes("@")) {
    throw badRow(index, `has ${quoted(name)}, which is not a name, and there is no name column. ${NAME_ADVICE}`);
  }
  return fromFullName(name);
}
