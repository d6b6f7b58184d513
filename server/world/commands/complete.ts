/** Tab completion, read off each command's usage. */
import { TOOLS } from "../../../shared/games/tools.ts";
import { nameKey } from "../../../shared/names.ts";
import { PLACES } from "../../../shared/protocol.ts";
import { PRESET_NAMES, RULE_NAMES } from "../../../shared/rules.ts";
import { GOODS } from "../records.ts";
import type { Turn } from "../turn.ts";
import { usageOf } from "./command.ts";
import { vocabularyOf } from "./table.ts";

const MOST_COMPLETIONS = 80;

/** Spells out the placeholders that stand for a fixed list. A choice may be two words, as in `push mower`. */
function expand(form: string, lists: ReadonlyMap<string, readonly string[]>): string[] {
  for (const [placeholder, choices] of lists) {
    if (form.includes(placeholder))
      return choices.flatMap((choice) => expand(form.replace(placeholder, choice), lists));
  }
  return [form];
}

function fits(pattern: string | undefined, word: string): boolean {
  if (pattern === undefined) return false;
  if (/^\$?(N|DAYS)$/.test(pattern)) return /\d/.test(word);
  return pattern === "NAME" || pattern.toLowerCase() === word;
}

/** The words that could replace the last word of `start`. */
export function completions(turn: Turn, start: string): string[] {
  const { commands, topics } = vocabularyOf(turn, turn.me);
  const typed = start.trimStart().toLowerCase().split(/\s+/);
  const partial = nameKey(typed.pop() ?? "");
  const lists = new Map<string, readonly string[]>([
    ["PLACE", PLACES],
    ["TOOL", TOOLS],
    ["GOODS", GOODS.map((good) => `${good}s`)],
    ["PRESET", PRESET_NAMES],
    ["FIGURE", RULE_NAMES],
    ["COMMAND", [...commands, ...topics].map(({ name }) => name)],
  ]);
  const next = new Set(
    commands
      .flatMap((command) => usageOf(command).flatMap((form) => expand(form, lists)))
      .map((form) => form.split(" "))
      .filter((form) => typed.every((word, i) => fits(form[i], word)))
      .map((form) => form[typed.length] ?? ""),
  );
  const found = [...next].filter((word) => /^[a-z]/.test(word) && word.toLowerCase().startsWith(partial));
  if (next.has("NAME")) {
    const { indexes, presence } = turn.world;
    const everybody = turn.isTeacher(turn.me);
    for (const [key, id] of indexes.idByName) {
      if (found.length >= MOST_COMPLETIONS) break;
      if (key.startsWith(partial) && id !== turn.me && (everybody || presence.has(id))) found.push(turn.name(id));
    }
  }
  return found.toSorted();
}
