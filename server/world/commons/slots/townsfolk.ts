/** What the townsfolk say and ask of a player. */
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

/** It reads the world, and changes nothing. */
export type Answer = (turn: Turn, id: number) => readonly string[];

/** What a townsperson can say from the world as it stands, beside the fixed topics in their town file. */
export interface Expertise {
  readonly who: string;
  /** What they say after their greeting. */
  readonly opening?: Answer;
  /** Each key is a topic's names, as in "rent, lease". The first is the one that they offer. */
  readonly topics: Readonly<Record<string, Answer>>;
}

/** While a round has closed the game that added it, they do not talk business. */
export const EXPERTISE = new Slot<Expertise>();

export interface Errand {
  /** What a player's record holds. */
  readonly id: string;
  /** Lower ones come first. Without it, it comes last. */
  readonly order?: number;
  /** The townsperson who asks. */
  readonly from: string;
  readonly request: string;
  /** What they say once it is done. */
  readonly thanks?: string;
  /** The deeds that do it: a name, or a name and a thing, as in "buy:seed". */
  readonly doneBy: readonly string[];
  /** Whether the player's games show that they know this already. */
  isKnown?(reader: WorldReader, id: number): boolean;
  /** What to type, in order. With none, it cannot be done just now, and is passed over. */
  lines(reader: WorldReader, id: number): readonly string[];
  /** Where to go first. */
  readonly place?: string;
}

export const ERRANDS = new Slot<Errand>();

/** What to type for a townsperson: with "the", if a player has their name. */
export function nameToType(reader: WorldReader, name: string): string {
  return reader.idOf(name) === undefined ? name : `the ${name}`;
}
