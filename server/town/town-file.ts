/** One town file, read into named entries that each know their line. */
import { readFileSync, statSync } from "node:fs";
import {
  isMap,
  isScalar,
  isSeq,
  isNode,
  LineCounter,
  parseAllDocuments,
  visit,
  type Document,
  type YAMLError,
} from "yaml";
import { decodeText } from "../../shared/decode-text.ts";
import { nearest } from "../../shared/suggest.ts";
import { listed, quoted, reasonOf } from "../../shared/text.ts";
import { townName } from "../world/core/town.ts";

const MOST_BYTES = 256 * 1024;

type Path = readonly PropertyKey[];

export interface Entry {
  readonly section: string;
  readonly name: string;
  readonly value: unknown;
  /** As in "street.yaml, line 4". `path` leads from the entry to one of its parts. */
  readonly where: (path?: Path) => string;
}

export function townFault(where: string, cause: string): Error {
  return new Error(`Cannot use the town file ${where}: ${cause}`);
}

/** Where the last part of `path` that exists begins. Names are matched as players type them. */
function offsetOf(node: unknown, [step, ...rest]: Path, offset = 0): number {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? offset) : offset;
  }
  if (!isMap(node) || step === undefined) return offset;
  const pair = node.items.findLast(({ key }) => townName(String(key)) === townName(String(step)));
  return pair && isNode(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? offset) : offset;
}

/** The parser's words for the slips that people really make. */
const SLIPS: Readonly<Record<string, string>> = {
  DUPLICATE_KEY: "this name is given twice. Keep one, or rename the other.",
  TAB_AS_INDENT: "it is indented with a tab. YAML needs spaces.",
  BLOCK_AS_IMPLICIT_KEY:
    "it has a second colon, or is not indented like the next line. Put a text with a colon in quotes.",
  MULTILINE_IMPLICIT_KEY: "a colon and a space must follow each name, and a text's next line must be indented further.",
  BAD_INDENT: "it is not indented like the lines around it, or a { or [ above it is never closed.",
  UNEXPECTED_TOKEN:
    "something is out of place. If a text starts with a quote or symbol, put it all in 'single quotes'.",
  BAD_SCALAR_START: "this text starts with a symbol. Put it in quotes.",
};

function syntaxFault(document: Document.Parsed, error: YAMLError, at: (offset: number) => string): Error {
  const [offset] = error.pos;
  if (!/^Missing closing .quote/.test(error.message)) {
    return townFault(at(offset), SLIPS[error.code] ?? `it is not valid YAML (${error.message}).`);
  }
  // The parser points to where it gave up, which may be the end of the file.
  let opening = offset;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range && range[0] < offset) opening = range[0];
    },
  });
  return townFault(at(opening), "a quote is never closed. If it is an apostrophe, put the text in double quotes.");
}

/** Valid YAML that would lose part of what its writer meant as text. */
function requireWholeTexts(document: Document.Parsed, at: (offset: number) => string): void {
  const fault = (node: unknown, cause: string) => townFault(at((isNode(node) && node.range?.[0]) || 0), cause);
  visit(document, {
    Pair(_, { key, value }) {
      if (value !== null) return;
      const advice = "If it belongs to the text before the comma, put that text in quotes.";
      throw fault(key, `${quoted(String(key))} has no colon and space after it. ${advice}`);
    },
    Alias(_, node) {
      if (!node.resolve(document)) throw fault(node, "this text starts with a *. Put it in quotes.");
    },
    Scalar(_, node) {
      if (node.tag) throw fault(node, "this text starts with a !. Put it in quotes.");
      // A comment follows a whole sentence or a name, or has a space after its #.
      if (node.type === "PLAIN" && /^\S/.test(node.comment ?? "") && /^$| .*[^.!?]$/.test(String(node.value))) {
        throw fault(node, "a # starts a comment, which would cut this text short. Put the text in quotes.");
      }
    },
  });
}

function entriesOf(document: Document.Parsed, at: (offset: number) => string, sections: readonly string[]): Entry[] {
  const [error] = document.errors;
  if (error) throw syntaxFault(document, error, at);
  requireWholeTexts(document, at);
  const { contents } = document;
  const isEmpty = (node: unknown) => node === null || (isScalar(node) && node.value === "");
  if (isEmpty(contents)) return [];
  if (!isMap(contents))
    throw townFault(at(contents?.range[0] ?? 0), `it must start with ${listed(sections, "or")}, and a colon.`);
  return contents.items.flatMap(({ key, value: entries }) => {
    const section = townName(String(key));
    if (!sections.includes(section)) {
      const guess = nearest(section, sections);
      const advice = guess ? `Did you mean ${guess}?` : `Indent it under ${listed(sections, "or")}.`;
      throw townFault(at(key.range[0]), `there is no section ${quoted(section)}. ${advice}`);
    }
    if (isEmpty(entries)) return [];
    if (!isMap(entries))
      throw townFault(at(key.range[0]), `under ${section}, each entry is a name and a colon, with no dash.`);
    return entries.items.map((pair) => ({
      section,
      name: townName(String(pair.key)),
      value: pair.value?.toJS(document) as unknown,
      where: (path = []) => at(offsetOf(pair.value, path, pair.key.range[0])),
    }));
  });
}

function readText(file: string): string {
  try {
    if (statSync(file).size > MOST_BYTES) throw new Error(`it is larger than the limit of ${MOST_BYTES / 1024} KiB.`);
    return decodeText(readFileSync(file));
  } catch (error) {
    throw townFault(
      file,
      reasonOf(error)
        .replace(/^ENOENT.*/, "there is no such file.")
        .replace(/^EISDIR.*/, "that is a folder."),
    );
  }
}

export function readTownFile(file: string, sections: readonly string[]): Entry[] {
  // Text pasted from a page, a slide or a chat may bring its code fence, and spaces that YAML does not know.
  const text = readText(file)
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/^```\w* *$/gm, "")
    .replaceAll(/[\u00a0\u202f]/g, " ");
  const lineCounter = new LineCounter();
  const at = (offset: number) => `${file}, line ${lineCounter.linePos(offset).line}`;
  // Every value stays text, so a place called "no" or a title of 1984 means what it says.
  const documents = parseAllDocuments(text, { lineCounter, schema: "failsafe", prettyErrors: false });
  const garbled = text.indexOf("\ufffd");
  if (garbled >= 0) throw townFault(at(garbled), "it is not saved as UTF-8. Save it again, and choose UTF-8.");
  if (text.trim() === "") throw townFault(file, "it is empty. Has it been saved?");
  return [...documents].flatMap((document) => entriesOf(document, at, sections));
}
