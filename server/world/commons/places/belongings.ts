/** What a player owns, such as a plot or a flock, which can be looked at from anywhere. */
import { openParts } from "../../core/closed.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { statusLines } from "../../core/view.ts";
import { isSameNoun } from "./nouns.ts";

export interface Belonging {
  /** Completion offers the first. */
  readonly names: readonly string[];
  look(turn: Turn): readonly string[];
}

export const BELONGINGS = new Slot<Belonging>();

const POCKETS: Belonging = {
  names: ["money", "purse", "pockets", "cash", "inventory"],
  look: (turn) => statusLines(turn, turn.me, true),
};

const openBelongings = (reader: WorldReader) => [...openParts(reader, BELONGINGS), POCKETS];

export function belongingNames(reader: WorldReader): string[] {
  return openBelongings(reader).flatMap(({ names }) => names.slice(0, 1));
}

export function lookAtBelonging(turn: Turn, noun: string): readonly string[] | undefined {
  const isMeant = ({ names }: Belonging) => names.some((name) => isSameNoun(noun, name));
  const found = openBelongings(turn).find(isMeant);
  if (found) return found.look(turn);
  return turn.blueprint.all(BELONGINGS).some(isMeant) ? ["That is put away until the round is over."] : undefined;
}
