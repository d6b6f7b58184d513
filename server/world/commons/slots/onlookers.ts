/** What games and town life show to the projector, the teacher and the neighbours. */
import type { Board } from "../../../../shared/board.ts";
import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

/** Fields of the board that classroom/ cannot read for itself. This is asked twice a second while a board is open. */
export const BOARD_PARTS = new Slot<(reader: WorldReader) => Partial<Board>>();

/** One player's game at a glance. Nothing is asked of a game that a round has closed. */
export interface Glance {
  /** A few words for their row in `roster`. */
  roster?(reader: WorldReader, id: number): string;
  /** A few words for the desk to flag, such as "hungry flock". This is asked every second while a desk is open. */
  trouble?(reader: WorldReader, id: number): string | undefined;
}

export const GLANCES = new Slot<Glance>();
