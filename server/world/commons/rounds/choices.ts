/** The games and presets that a round can have, and reading them from `round start`. */
import { parseCount } from "../../../../shared/amounts.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESET_BLURBS, PRESET_NAMES, type Preset } from "../../../../shared/rules.ts";
import { listed } from "../../../../shared/text.ts";
import type { Module, Setup } from "../../core/module.ts";
import { MOST_DAYS } from "../scores/terms.ts";

export interface Choice {
  /** The word for it in `round start`. */
  readonly name: string;
  readonly description: string;
}

export interface RoundChoice {
  readonly days: number;
  readonly preset: Preset;
  /** Without one, every game is open. */
  readonly game: string | undefined;
}

/** The presets change only the figures of the game that leads. */
const takesPresets = ({ score }: Module) => score?.leads === true;

function raceable({ modules }: Setup): Module[] {
  return modules.filter(({ score }) => score).toSorted((a, b) => Number(takesPresets(b)) - Number(takesPresets(a)));
}

/** The games that can be raced alone. */
export function gameChoices(setup: Setup): (Choice & { readonly takesPresets: boolean })[] {
  return raceable(setup).map((game) => ({
    name: game.name,
    description: `${game.title ?? game.name} alone. ${game.score?.help ?? ""}`.trim(),
    takesPresets: takesPresets(game),
  }));
}

export const PRESET_CHOICES: readonly Choice[] = PRESET_NAMES.map((name) => ({
  name,
  description: PRESET_BLURBS[name],
}));

/** Reads `DAYS [GAME] [PRESET]`, with the last two in either order. */
export function readChoice(setup: Setup, words: readonly string[]): RoundChoice {
  const [amount, ...rest] = words.filter((each) => each !== "days" && each !== "day");
  const days = parseCount(amount, "round start 10");
  if (days > MOST_DAYS) throw new Refusal("over_limit", `A round has ${MOST_DAYS} days at most. Try: round start 10`);
  const games = raceable(setup);
  const game = games.find(({ name, score }) => rest.some((word) => word === name || score?.words?.includes(word)));
  const preset = PRESET_NAMES.find((name) => rest.includes(name));
  if (rest.length > [game, preset].filter(Boolean).length) {
    throw new Refusal(
      "not_found",
      `The presets are ${listed(PRESET_NAMES)}. Try: round start ${days} lean`,
      `To race one game alone, name one of ${listed(games.map(({ name }) => name))}: round start ${days} ${games[0]?.name} lean`,
    );
  }
  if (game && !takesPresets(game) && preset && preset !== "classic") {
    throw new Refusal(
      "not_allowed",
      `The ${preset} preset changes nothing in the ${game.name}. Type: round start ${days} ${game.name}`,
    );
  }
  return { days, preset: preset ?? "classic", game: game?.name };
}
