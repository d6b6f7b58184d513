import type { Turn } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

/** For a module that must do more in a round than have its player's record go back to its defaults. */
export interface RacePart {
  /** The clock is about to jump to the round's first dawn, with no night between. */
  beforeStart?(turn: Turn): void;
  /** The racer's games have just been cleared. Returns what to tell them. */
  join?(turn: Turn, id: number): readonly string[];
  /** Somebody who was already signed in has joined a running round. */
  joinedLate?(turn: Turn, id: number): void;
  /** The racer's games have just been scored. */
  leave?(turn: Turn, id: number): void;
  /** The player's play in the latest round no longer counts. They may or may not be racing. */
  unrank?(turn: Turn, id: number): void;
}

export const RACE_PARTS = new Slot<RacePart>();
