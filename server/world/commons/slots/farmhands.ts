/** What a game offers to a student's program: a copy to play on, and the commands that its moves stand for. */
import type { Games, PlayedDay, Today, TownMove } from "../../../../shared/workshop/days.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

export interface Handwork {
  readonly game: keyof Games;
  copy(reader: WorldReader, id: number): Partial<Games>;
  today?(reader: WorldReader, id: number): Today;
  /** The command for a move, and what to say of it, as in "bought 8 grubs". */
  words(move: TownMove): readonly [line: string, did: string];
  /** How the copy stands after a day, if that is worth saying. */
  standing(day: PlayedDay): string | undefined;
  /** These players' farmhands are about to work. */
  called?(turn: Turn, ids: readonly number[]): void;
  /** The actor's farmhand has made its moves. */
  worked?(turn: Turn, day: PlayedDay): void;
}

export const HANDWORK = new Slot<Handwork>();
