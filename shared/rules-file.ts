/** A rules file: JSON, with comments and trailing commas allowed, that holds the figures to change. */
import { getNodeValue, parseTree, type Node, type ParseError } from "jsonc-parser";
import { parseWhole } from "./amounts.ts";
import { decodeText } from "./decode-text.ts";
import { LIMITS } from "./limits.ts";
import { DEFAULT_RULES, makeRules, RULE_NAMES, type Rules } from "./rules.ts";
import { quoted, reasonOf } from "./text.ts";

const EXAMPLE = '{"grubCents": 10}';
const NOT_AN_OBJECT = `it must hold one JSON object, such as ${EXAMPLE}.`;
/** The parser calls itself for each bracket, so thousands of them would overflow the stack. */
const MOST_BRACKETS = 1000;

function syntaxFault(text: string, { offset }: ParseError): string {
  const before = text.slice(0, offset).split(/\r\n?|\n/);
  const rest = text.slice(offset).split(/[\r\n]/, 1)[0] ?? "";
  const line = `line ${before.length}`;
  if (/[“”‘’„]/.test(rest)) return `it has curly quotes on ${line}. JSON needs straight ones (").`;
  if (rest.startsWith("#")) return `it has a # on ${line}. Start a comment with // instead.`;
  const where = offset < text.length ? `on ${line}, at ${quoted(rest)}` : "at its end";
  return `it is not valid JSON ${where}. Write it like {"grubCents": 10, "lawnRules": "ladder"}.`;
}

function propertiesOf(text: string): Node[] {
  if (text.split(/[[{]/).length > MOST_BRACKETS) throw new Error(NOT_AN_OBJECT);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) throw new Error(syntaxFault(text, errors[0]));
  if (!tree) throw new Error(`it is empty. Write JSON, such as ${EXAMPLE}.`);
  if (tree.type !== "object") throw new Error(NOT_AN_OBJECT);
  return tree.children ?? [];
}

/** A value in quotes is read as `rules set` reads it. */
function figureOf(key: string, value: unknown): unknown {
  const name = RULE_NAMES.find((each) => each === key);
  if (!name || typeof value !== "string") return value;
  if (typeof DEFAULT_RULES[name] === "string") return value.trim().toLowerCase();
  if (name.endsWith("Cents") && value.includes("$")) {
    throw new Error(`${name} must be in cents, with no dollar sign.`);
  }
  const typed = /(Percent|Share)$/.test(name) ? value.replace(/%\s*$/, "") : value;
  try {
    return parseWhole(typed.trim(), `"${name}": 10`);
  } catch (error) {
    throw new Error(`${name} must be a whole number, and ${reasonOf(error)}`, { cause: error });
  }
}

export function parseRulesFile(bytes: Uint8Array): Rules {
  if (bytes.length > LIMITS.rulesFileBytes) throw new Error("it is larger than the limit of 64 KiB.");
  // No name or value holds a space, so the odd spaces that come with pasted text can safely become plain ones.
  const text = decodeText(bytes).replaceAll(/[^\S\r\n]/g, " ");
  const changes = new Map<string, unknown>();
  for (const { children = [] } of propertiesOf(text)) {
    const [key, value] = children.map((node): unknown => getNodeValue(node));
    const name = String(key);
    // Keeping the last of two might drop the one that the teacher has just edited.
    if (changes.has(name)) throw new Error(`${quoted(name)} is given twice. Keep one.`);
    changes.set(name, figureOf(name, value));
  }
  return makeRules(Object.fromEntries(changes));
}

/** The caller brings `read`, which keeps this folder free of I/O. Throws one sentence that names the file. */
export function loadRules(path: string, read: (path: string) => Uint8Array): Rules {
  try {
    return parseRulesFile(read(path));
  } catch (error) {
    const reason = reasonOf(error).replace(/^ENOENT.*/, "there is no such file.");
    throw new Error(`Cannot use the rules file ${path}: ${reason}`, { cause: error });
  }
}
