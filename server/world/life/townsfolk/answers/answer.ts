import type { Turn } from "../../../core/module.ts";
import { Slot } from "../../../core/slot.ts";

/** It reads the world, and changes nothing. */
export type Answer = (turn: Turn, id: number) => readonly string[];

/** What a townsperson can say from the world as it stands, beside the fixed topics in their town file. */
export interface Expertise {
  readonly who: string;
  /** While a round has closed this game, they do not talk business. */
  readonly game?: string;
  /** What they say after their greeting. */
  readonly opening?: Answer;
  /** Each key is a topic's names, as in "rent, lease". The first is the one that they offer. */
  readonly topics: Readonly<Record<string, Answer>>;
}

export const EXPERTISE = new Slot<Expertise>();
