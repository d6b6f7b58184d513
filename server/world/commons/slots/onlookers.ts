/** What games and town life show to the projector, the teacher and the neighbours. */
import type { Board } from "../../../../shared/board.ts";
import type { WorldReader, Turn } from "../../core/module.ts";
import type { Table } from "../../core/records/table.ts";
import { Slot } from "../../core/slot.ts";

/** Fields of the board that classroom/ cannot read for itself. This is asked twice a second while a board is open. */
export const BOARD_PARTS = new Slot<(reader: WorldReader) => Partial<Board>>();

/** One player's game at a glance. Nothing is asked of a game that a round has closed. */
export interface Glance {
  /** A few words for their row in `roster`. */
  roster?(reader: WorldReader, id: number): string;
  /** A few words for the desk to flag, such as "hungry flock". This is asked every second while a desk is open. */
  trouble?(reader: WorldReader, id: number): string | undefined;
  /** Lines for `look NAME`, after their status. */
  portrait?(turn: Turn, id: number): readonly string[];
  /** What `look` shows of it in one place, to follow "Ada's". `table` has a record for whoever may have one. */
  readonly holding?: {
    readonly place: string;
    readonly table: Table;
    show(turn: Turn, id: number): string | undefined;
  };
}

export const GLANCES = new Slot<Glance>();

export interface Target {
  /** As it stands in a sentence: "the landlord". */
  readonly name: string;
  /** What it does in return. Only the actor sees this. */
  readonly reaction?: string | undefined;
}

/** Something here that is no player. `noun` is in lower case, without `the`. A `Refusal` can say where it is instead. */
export const SOCIAL_TARGETS = new Slot<(turn: Turn, noun: string, social: string) => Target | undefined>();
