/** What the handout says that a line does, by the garden's own rules. */
import * as game from "../../../shared/games/garden.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { DEFAULT_RULES as RULES } from "../../../shared/rules.ts";

export const UNKNOWN = "What did you say?";

/** The test that a line belongs to. */
export function commandOf(line: string): string {
  return /^(?:(buy|deposit) \$?\d+|(plant|fertilize|quit))$/.exec(line)?.slice(1).join("") ?? "unknown";
}

/** The garden after a line, the reply to it, and any harvest that follows. */
export function play(garden: game.Garden, line: string, time: number) {
  const command = commandOf(line);
  const amount = Number(/\d+/.exec(line)?.[0]);
  let move = { state: garden, lines: [UNKNOWN] as readonly string[] };
  try {
    if (command === "buy") move = game.buySeeds(garden, amount);
    if (command === "deposit") move = game.deposit(garden, amount);
    if (command === "plant") move = game.plant(garden, time);
    if (command === "fertilize") move = game.fertilize(garden, time);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    move = { state: garden, lines: error.lines };
  }
  const { state, lines: flowers } = game.harvest(move.state, time + 1);
  return { state, lines: move.lines, flowers, isRefused: move.state === garden };
}

/**
 * The handout does not say what fertilizing an empty plot does. Nor does it say whether a crop grows faster in the
 * very step that it is fertilized, which matters only when it has an even way to go.
 */
export function isLeftOpen({ plot, zuckerdollars }: game.Garden, line: string, time: number): boolean {
  if (line !== "fertilize" || plot?.fertilized) return false;
  return !plot || (zuckerdollars >= RULES.fertilizerPrice && game.growthAt(plot, time, RULES) % 2 === 0);
}
