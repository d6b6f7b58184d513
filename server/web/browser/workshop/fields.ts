/** Which fields of a town file can go where the cursor is. It goes by indents, since half-typed YAML does not parse. */

/** As much of JSON Schema as the reader's schemas come to. */
export interface Shape {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly propertyNames?: { readonly examples?: readonly string[] };
  readonly items?: Shape;
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Shape>>;
}

export interface Field {
  readonly name: string;
  readonly meaning: string;
  /** Whether names of the builder's own come under it, on lines of their own. */
  readonly opens: boolean;
}

/** A list's dash counts as indent. */
export const indentOf = (line: string) => /^ *(- +)*/.exec(line)?.[0].length ?? 0;
const isBlank = (line: string) => /^\s*(#|$)/.test(line);
const keyOf = (text: string) => /^[\s-]*([^:]*):/.exec(text)?.[1]?.trim().toLowerCase();

/** Without what is finished: texts in quotes, and whatever is in closed brackets. */
function unfinished(line: string): string {
  const shorter = line.replace(/([:,[{]\s*)("(\\.|[^"\\])*"|'[^']*')|\{[^{}[\]]*\}|\[[^{}[\]]*\]/, "$1_");
  return shorter === line ? line : unfinished(shorter);
}

/** The keys of the lines that this one is indented under. Undefined inside a text that runs over several. */
function keysAbove(above: readonly string[], indent: number): string[] | undefined {
  const keys: string[] = [];
  for (let i = above.length - 1, within = indent; i >= 0 && within > 0; i--) {
    const line = above[i] ?? "";
    if (isBlank(line) || indentOf(line) >= within) continue;
    within = indentOf(line);
    if (/^[\s-]*\{\s*$/.test(line)) continue;
    if (!/^[^:]*:\s*(&\S+\s*)?([[{]\s*)?(#.*)?$/.test(line)) return undefined;
    keys.unshift(keyOf(line) ?? "");
  }
  return keys;
}

/** The keys of the neighbours at this indent, going one way. A dash starts another member of a list. */
function keysBeside(lines: readonly string[], indent: number, isUpward: boolean): (string | undefined)[] {
  const keys = [];
  for (const line of lines) {
    if (isBlank(line) || indentOf(line) > indent) continue;
    const hasDash = /^ *- /.test(line);
    if (indentOf(line) < indent || (hasDash && !isUpward)) break;
    keys.push(keyOf(line));
    if (hasDash) break;
  }
  return keys;
}

/** `before` and `after` are the file's text on either side of the word that is being typed. */
export function fieldsAt(root: Shape, before: string, after: string): Field[] {
  const above = before.split("\n");
  const line = above.pop() ?? "";
  const indent = indentOf(line);
  const [outside = "", ...braces] = unfinished(line.slice(indent)).split("{");
  const pairs = (braces[braces.length - 1] ?? outside).split(",");
  const isInText = /(^|\s)#|[:,[{]\s*["']/.test(unfinished(line)) || !/^$|:\s+(\[[_,\s]*)?$/.test(outside);
  const path = keysAbove(above, indent);
  if (!path || isInText || pairs[pairs.length - 1]?.trim() !== "") return [];
  const opened = braces.length > 0 ? [outside, ...braces.slice(0, -1).map((each) => each.replace(/.*,/, ""))] : [];

  function inner(shape: Shape | undefined): Shape | undefined {
    const next = shape?.$ref ? root.$defs?.[shape.$ref.replace(/.*\//, "")] : shape?.items;
    return next ? inner(next) : shape;
  }
  let shape: Shape | undefined = root;
  for (const key of [...path, ...opened.flatMap((each) => keyOf(each) ?? [])]) {
    const named: Shape["additionalProperties"] = shape?.properties?.[key] ?? shape?.additionalProperties;
    shape = typeof named === "object" ? inner(named) : undefined;
  }
  const written =
    braces.length > 0
      ? pairs.map(keyOf)
      : [
          ...(line.includes("-") ? [] : keysBeside(above.reverse(), indent, true)),
          ...keysBeside(after.split("\n").slice(1), indent, false),
        ];
  const fields = Object.entries(shape?.properties ?? {}).map(([name, field]) => ({
    name,
    meaning: field.description ?? inner(field)?.description ?? "",
    opens: braces.length === 0 && (field.propertyNames ?? field.items?.properties) !== undefined,
  }));
  const ways = (shape?.propertyNames?.examples ?? []).map((name) => ({ name, meaning: "", opens: false }));
  return [...fields, ...ways].filter(({ name }) => !written.includes(name));
}
