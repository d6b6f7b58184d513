/** Tab completion, read off each command's usage. */
import { nameKey } from "../../../../shared/names.ts";
import type { WorldReader } from "../module.ts";
import { BY_NAME } from "../records/core-records.ts";
import { usageOf, openVocabulary } from "./vocabulary.ts";

const MOST_COMPLETIONS = 80;

/** Spells out the placeholders that stand for a fixed list. A choice may be two words, as in `push mower`. */
function expand(form: string, lists: ReadonlyMap<string, readonly string[]>): string[] {
  const placeholder = form.split(" ").find((word) => lists.has(word));
  if (placeholder === undefined) return [form];
  return (lists.get(placeholder) ?? []).flatMap((choice) =>
    expand(
      form.replace(placeholder, () => choice),
      lists,
    ),
  );
}

function fits(pattern: string | undefined, word: string): boolean {
  if (pattern === undefined) return false;
  if (/^\$?(N|DAYS)$/.test(pattern)) return /\d/.test(word);
  return pattern === "NAME" || pattern.toLowerCase() === word;
}

/** The words that could replace the last word of `start`. */
export function completions(reader: WorldReader, me: number, start: string): string[] {
  const { commands, topics } = openVocabulary(reader, me);
  const typed = start.trimStart().toLowerCase().split(/\s+/);
  const partial = nameKey(typed.pop() ?? "");
  const { blueprint } = reader;
  const glossary = blueprint.having("glossary").flatMap((module) => Object.keys(module.glossary ?? {}));
  const choices = blueprint.having("choices").flatMap((module) => Object.entries(module.choices ?? {}));
  const lists = new Map<string, readonly string[]>([
    ...choices.map(([word, list]) => [word, typeof list === "function" ? list(reader, me, typed) : list] as const),
    ["COMMAND", [...[...commands, ...topics].map(({ name }) => name), ...glossary]],
  ]);
  const next = new Set(
    commands
      .flatMap((command) => usageOf(command).flatMap((form) => expand(form, lists)))
      .map((form) => form.split(" "))
      .filter((form) => typed.every((word, i) => fits(form[i], word)))
      .map((form) => form[typed.length] ?? ""),
  );
  const found = [...next].filter((word) => /^[\p{Ll}\p{Lo}]/u.test(word) && word.toLowerCase().startsWith(partial));
  if (next.has("NAME")) {
    const everybody = reader.isTeacher(me);
    for (const key of reader.indexKeys(BY_NAME)) {
      if (found.length >= MOST_COMPLETIONS) break;
      if (!String(key).startsWith(partial)) continue;
      for (const id of reader.indexed(BY_NAME, key)) {
        if (id !== me && (everybody || reader.presence.has(id))) found.push(reader.name(id));
      }
    }
  }
  return found.toSorted();
}
