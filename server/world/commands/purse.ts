import { Refusal } from "../../../shared/refusal.ts";
import type { Game } from "../records.ts";
import type { Turn } from "../turn.ts";
import { PURSE_AT, purseOf } from "../view.ts";

const LABELS = { garden: "Zuckerdollars", farm: "Farm balance", lawns: "Lawn cash" };

/** Names a purse, unless the player's prompt already shows it. */
export function purseNote(turn: Turn, game: Game, id = turn.me): string[] {
  const player = turn.player(id);
  return PURSE_AT[player.place] === game ? [] : [`(${LABELS[game]}: ${purseOf(player, game)})`];
}

/** Runs a move that spends or earns, so that its reply names the purse. */
export function withPurse(turn: Turn, game: Game, move: () => void): void {
  try {
    move();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "not_enough_money") throw error;
    const hint = game === "garden" ? ["To add some, type: deposit $10"] : [];
    throw new Refusal(error.code, ...error.lines, ...purseNote(turn, game), ...hint);
  }
  turn.reply(...purseNote(turn, game));
}
