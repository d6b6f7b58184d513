import { tooLong } from "../line-length.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { DEFAULT_RULES, type Rules } from "../rules.ts";
import { wordsOf } from "../text.ts";
import { chickens } from "./chickens.ts";
import { landscaper } from "./landscaper.ts";
import type { Game, Table, TableOutput } from "./table.ts";
import { zuckerville } from "./zuckerville.ts";

const GAMES = new Map<string, (rules: Rules) => Game>([
  ["zuckerville", zuckerville],
  ["chickens", chickens],
  ["landscaper", (rules) => landscaper({ ...rules, lawnRules: "ladder" })],
  ["landscaper-fleet", (rules) => landscaper({ ...rules, lawnRules: "fleet" })],
]);

export const TABLE_NAMES = [...GAMES.keys()];

function enter(game: Game, line: string): TableOutput {
  const long = tooLong(line);
  if (long) return { lines: long.lines, code: long.code, prompt: game.prompt() };
  const words = wordsOf(line);
  if (words.join(" ") === "quit") return { lines: ["Goodbye!"], prompt: undefined };
  let answer: { lines: readonly string[]; code?: RefusalCode };
  try {
    answer = { lines: game.play(words) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    answer = { lines: error.lines, code: error.code };
  }
  return { ...answer, lines: [...answer.lines, ...(game.afterLine?.() ?? [])], prompt: game.prompt() };
}

/** Undefined when no table has that name. */
export function openTable(name: string, rules: Rules = DEFAULT_RULES): Table | undefined {
  const game = GAMES.get(name)?.(rules);
  return game && { opening: { lines: game.opening, prompt: game.prompt() }, enter: (line) => enter(game, line) };
}
