/** One town file, read into named entries that each know their line. */
import {
  isAlias,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  isNode,
  LineCounter,
  parseAllDocuments,
  visit,
  type Document,
  type Node,
  type YAMLError,
} from "yaml";
import { nearest } from "../../../../shared/suggest.ts";
import { listed, quoted } from "../../../../shared/text.ts";
import { TownFault, townName, type Spot, type TownFile } from "../../core/town.ts";

/** Far more than any field needs. It bounds a chain of `otherwise`s too. */
const MOST_DEPTH = 40;

/** How many aliases a file may have, and how many characters they may repeat in all. */
export interface AliasLimits {
  readonly aliases: number;
  readonly repeated: number;
}

export type Path = readonly PropertyKey[];

type At = (offset: number) => Spot;

/** What to say of a word that is none of `known`: the one that it is a slip for, or else `advice`. */
export function guessOr(written: string, known: Iterable<string>, advice: string): string {
  const guess = nearest(written, known);
  return guess ? `Did you mean ${guess}?` : advice;
}

export interface Entry {
  readonly file: TownFile;
  readonly section: string;
  readonly name: string;
  readonly value: unknown;
  /** `path` leads from the entry to one of its parts. */
  readonly where: (path?: Path) => Spot;
}

/** Whether a key is this name, or has it among several. */
export function isKeyFor(key: unknown, name: string): boolean {
  return [String(key), ...String(key).split(",")].some((each) => townName(each) === townName(name));
}

/** Where the last part of `path` that exists begins. Names are matched as players type them. */
function offsetOf(node: unknown, [step, ...rest]: Path, offset = 0): number {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? offset) : offset;
  }
  if (!isMap(node) || step === undefined) return offset;
  const pair = node.items.findLast(({ key }) => isKeyFor(key, String(step)));
  return pair && isNode(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? offset) : offset;
}

const TOO_DEEP = `it is nested more than ${MOST_DEPTH} deep.`;

/** The parser's words for the slips that people really make. */
const SLIPS: Readonly<Record<string, string>> = {
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: "it is indented with a tab. YAML needs spaces.",
  BLOCK_AS_IMPLICIT_KEY:
    "it has a second colon, or is not indented like the next line. Put a text with a colon in quotes.",
  MULTILINE_IMPLICIT_KEY: "a colon and a space must follow each name, and a text's next line must be indented further.",
  BAD_INDENT: "it is not indented like the lines around it, or a { or [ above it is never closed.",
  UNEXPECTED_TOKEN:
    "something is out of place. If a text starts with a quote or symbol, put it all in 'single quotes'.",
  BAD_SCALAR_START: "this text starts with a symbol. Put it in quotes.",
};

function syntaxFault(document: Document.Parsed, error: YAMLError, at: At): Error {
  const [offset] = error.pos;
  if (error.message.startsWith("Implicit map keys need")) {
    return new TownFault(at(offset), "a colon and a space must follow each name.");
  }
  if (!/^Missing closing .quote/.test(error.message)) {
    return new TownFault(at(offset), SLIPS[error.code] ?? `it is not valid YAML (${error.message}).`);
  }
  // The parser points to where it gave up, which may be the end of the file.
  let opening = offset;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range && range[0] < offset) opening = range[0];
    },
  });
  return new TownFault(at(opening), "a quote is never closed. If it is an apostrophe, put the text in double quotes.");
}

const faultAt = (at: At) => (node: unknown, cause: string) =>
  new TownFault(at((isNode(node) && node.range?.[0]) || 0), cause);

/** One pass, so that no file can cost much more to read than its length. The parser's own checks take many. */
function requireBounded(
  document: Document.Parsed,
  at: At,
  most: AliasLimits,
  used: Record<keyof AliasLimits, number>,
): void {
  const fault = faultAt(at);
  const anchors = new Map<string, Node>();
  /** The length of each node that has an anchor, with the aliases in it written out. */
  const lengths = new Map<unknown, number>();
  visit(document, {
    Node(_, node, path) {
      if (path.length > 2 * MOST_DEPTH) throw fault(node, TOO_DEEP);
      const keys = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (isCollection(key)) throw fault(key, "a name cannot start with { or [. Put it in quotes.");
        if (keys.has(String(key))) throw fault(key, "this name is given twice. Keep one, or rename the other.");
        keys.add(String(key));
      }
      if (!isAlias(node)) {
        if (!node.anchor) return;
        anchors.set(node.anchor, node);
        lengths.set(node, node.range ? node.range[1] - node.range[0] : 0);
        return;
      }
      const target = anchors.get(node.source);
      if (!target) throw fault(node, "this text starts with a *. Put it in quotes.");
      if (path.includes(target))
        throw fault(node, "this alias is inside what it repeats, so it leads round in a circle.");
      const length = lengths.get(target) ?? 0;
      for (const outer of path) if (lengths.has(outer)) lengths.set(outer, (lengths.get(outer) ?? 0) + length);
      if (++used.aliases > most.aliases)
        throw fault(node, `the file has more aliases than the limit of ${most.aliases}.`);
      if ((used.repeated += length) > most.repeated) {
        throw fault(node, `the file's aliases repeat more than the limit of ${most.repeated / 1024} KiB.`);
      }
    },
  });
}

/** Valid YAML that would lose part of what its writer meant as text. */
function requireWholeTexts(document: Document.Parsed, at: At): void {
  const fault = faultAt(at);
  visit(document, {
    Pair(_, { key, value }) {
      if (value !== null) return;
      if (/^\w+:\S/.test(String(key))) throw fault(key, `${quoted(String(key))} needs a space after its colon.`);
      const advice = "If it belongs to the text before the comma, put that text in quotes.";
      throw fault(key, `${quoted(String(key))} has no colon and space after it. ${advice}`);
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

function entriesIn(document: Document.Parsed, at: At, sections: readonly string[]): Omit<Entry, "file">[] {
  const { contents } = document;
  const isEmpty = (node: unknown) => node === null || (isScalar(node) && node.value === "");
  if (isEmpty(contents)) return [];
  if (!isMap(contents))
    throw new TownFault(at(contents?.range[0] ?? 0), `it must start with ${listed(sections, "or")}, and a colon.`);
  return contents.items.flatMap(({ key, value: entries }) => {
    const section = townName(String(key));
    if (!sections.includes(section)) {
      const advice = guessOr(section, sections, `Indent it under ${listed(sections, "or")}.`);
      throw new TownFault(at(key.range[0]), `there is no section ${quoted(section)}. ${advice}`);
    }
    if (isEmpty(entries)) return [];
    if (!isMap(entries))
      throw new TownFault(at(key.range[0]), `under ${section}, each entry is a name and a colon, with no dash.`);
    return entries.items.map((pair) => ({
      section,
      name: townName(String(pair.key)),
      value: pair.value?.toJS(document, { maxAliasCount: -1 }) as unknown,
      where: (path = []) => at(offsetOf(pair.value, path, pair.key.range[0])),
    }));
  });
}

/** Text pasted from a page, a slide or a chat may bring its code fence, and spaces that YAML does not know. */
export function tidyYaml(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/^```\w* *$/gm, "")
    .replaceAll(/[\u00a0\u202f]/g, " ");
}

/** Every value stays text, so a place called "no" or a title of 1984 means what it says. */
export const YAML_OPTIONS = { schema: "failsafe", prettyErrors: false, uniqueKeys: false } as const;

export function entriesOf(file: TownFile, sections: readonly string[], most: AliasLimits): Entry[] {
  const text = tidyYaml(file.text);
  const lineCounter = new LineCounter();
  const at = (offset: number) => ({ file: file.name, line: lineCounter.linePos(offset).line });
  const documents = parseAllDocuments(text, { lineCounter, ...YAML_OPTIONS });
  const garbled = text.indexOf("\ufffd");
  if (garbled >= 0) throw new TownFault(at(garbled), "it is not saved as UTF-8. Save it again, and choose UTF-8.");
  const used = { aliases: 0, repeated: 0 };
  return [...documents].flatMap((document) => {
    const [error] = document.errors;
    if (error) throw syntaxFault(document, error, at);
    requireBounded(document, at, most, used);
    requireWholeTexts(document, at);
    return entriesIn(document, at, sections).map((entry) => ({ ...entry, file }));
  });
}
