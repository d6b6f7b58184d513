/** Changes one value of a YAML text in place. Every other character stays, and so do its comments and its order. */
import { isMap, isNode, isScalar, parseAllDocuments, type Pair, type YAMLMap } from "yaml";
import { isKeyFor, tidyYaml, YAML_OPTIONS } from "../../commons/town-files/entries.ts";

export type Value = string | { readonly [key: string]: Value };

const INDENT = 2;

export function scalar(text: string, isInBraces = false): string {
  const isPlain = /^[\p{L}\p{N}][^:#]*$/u.test(text) && !(isInBraces && /[,[\]{}]/.test(text));
  return isPlain ? text : JSON.stringify(text);
}

function inBraces(value: Value): string {
  if (typeof value === "string") return scalar(value, true);
  const pairs = Object.entries(value).map(([key, inner]) => `${scalar(key, true)}: ${inBraces(inner)}`);
  return `{ ${pairs.join(", ")} }`;
}

/** Each starts with its line break. */
function asLines(value: Value, indent: number): string {
  if (typeof value === "string") return ` ${scalar(value)}`;
  return Object.entries(value)
    .map(([key, inner]) => `\n${" ".repeat(indent)}${scalar(key)}:${asLines(inner, indent + INDENT)}`)
    .join("");
}

const nested = (path: readonly string[], value: Value): Value =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

/** The deepest map on a path, its pair for the next step if it has one, and the steps from there on. */
function deepest(
  map: YAMLMap,
  path: readonly string[],
): { map: YAMLMap; pair: Pair | undefined; path: readonly string[] } {
  const [step = "", ...rest] = path;
  const pair = map.items.find(({ key }) => isKeyFor(key, step));
  return isMap(pair?.value) && rest.length > 0 ? deepest(pair.value, rest) : { map, pair, path };
}

/** Where a node's own text starts and ends, without any comment after it. */
function spanOf(text: string, node: unknown): [number, number] {
  const last = isMap(node) && !node.flow ? node.items.at(-1) : undefined;
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return [start, last ? spanOf(text, last.value)[1] : text.slice(0, end).trimEnd().length];
}

function spliced(text: string, wholePath: readonly string[], value: Value): string | undefined {
  const maps = [...parseAllDocuments(text, YAML_OPTIONS)]
    .map(({ contents }) => contents)
    .filter((contents) => isMap(contents));
  const [found] = maps.map((map) => deepest(map, wholePath)).toSorted((a, b) => a.path.length - b.path.length);
  if (!found) return `${text.trimEnd()}${asLines(nested(wholePath, value), 0)}\n`.trimStart();
  const { map, pair, path } = found;
  const put = (from: number, to: number, part: string) => text.slice(0, from) + part + text.slice(to);
  const lineEnd = (at: number) => `${text}\n`.indexOf("\n", at);
  const [keyStart] = spanOf(text, map.items[0]?.key);
  const indent = keyStart - text.lastIndexOf("\n", keyStart) - 1;
  if (!pair) {
    const [, end] = spanOf(text, map);
    if (!map.flow) return put(lineEnd(end), lineEnd(end), asLines(nested(path, value), indent));
    const at = map.items.length > 0 ? spanOf(text, map.items.at(-1)?.value)[1] : end - 1;
    return put(at, at, `${map.items.length > 0 ? ", " : ""}${inBraces(nested(path, value)).slice(2, -2)}`);
  }
  if (!isScalar(pair.value)) return undefined;
  const [start, end] = spanOf(text, pair.value);
  // A thing may be its description alone.
  const inner =
    pair.value.value !== "" && path.length === 2 && path[1] === "description" ? value : nested(path.slice(1), value);
  if (start < end || map.flow) {
    const written = typeof inner === "string" && !map.flow ? scalar(inner) : inBraces(inner);
    return start < end ? put(start, end, written) : put(end, end, ` ${written}`);
  }
  const at = typeof inner === "string" ? end : lineEnd(end);
  return put(at, at, asLines(inner, indent + INDENT));
}

/** Undefined if an alias or a list is in the way. Keys are matched as players type them. */
export function withValue(text: string, path: readonly string[], value: Value): string | undefined {
  const changed = spliced(tidyYaml(text), path, value);
  return text.includes("\r\n") ? changed?.replaceAll("\n", "\r\n") : changed;
}
