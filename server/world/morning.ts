import { farmStatus } from "../../shared/games/farm.ts";
import type { Town } from "./town.ts";

export function dateOf(town: Town): string {
  const { round } = town.meta;
  return `day ${town.clock.day}${round ? ` of ${round.days}` : ""}, ${town.weekday}`;
}

export function morningLines(town: Town, id: number): string[] {
  const { farm } = town.player(id);
  return [farm ? farmStatus(farm.books, town.weekday) : `The sun rises on ${dateOf(town)}.`];
}
