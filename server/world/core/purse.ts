/** Each game has its own purse. The prompt shows one of them, which depends on the place or on the round. */
import { Refusal } from "../../../shared/refusal.ts";
import { soleGame } from "./closed.ts";
import type { Purse, Turn, WorldReader } from "./module.ts";
import { placeOf } from "./places.ts";

export function shownPurse(reader: WorldReader, id: number): Purse | undefined {
  const raced = soleGame(reader);
  if (raced) return raced.purse;
  const { purseAt } = reader.blueprint;
  const place = placeOf(reader, id);
  return purseAt.get(place.id) ?? purseAt.get(place.landmark);
}

/** Names a purse, unless the player's prompt already shows it. */
export function purseNote(turn: Turn, purse: Purse, id = turn.me): string[] {
  return shownPurse(turn, id)?.label === purse.label ? [] : [`(${purse.label}: ${purse.amount(turn, id)})`];
}

/** Runs a move that spends or earns, so that its reply names the purse. */
export function withPurse(turn: Turn, purse: Purse, move: () => void): void {
  try {
    move();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "not_enough_money") throw error;
    throw new Refusal(error.code, ...error.lines, ...purseNote(turn, purse), ...(purse.hint ? [purse.hint] : []));
  }
  turn.reply(...purseNote(turn, purse));
}
