import type { Rules } from "../../../../shared/rules.ts";
import type { Deed, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

export interface Ribbon {
  /** What a player's record holds, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Its heading in `ribbons`. Without it, that is Skill. */
  readonly group?: string;
  /** Lower ones are listed first. Without it, it comes last. */
  readonly order?: number;
  readonly how: string;
  /** What is said as it is pinned on. */
  readonly remark: string;
  readonly deed: string;
  /** Whether this deed counts. Without it, every one does. */
  counts?(deed: Deed): boolean;
  /** For a ribbon that takes several deeds: how many, and what makes one differ from another. */
  readonly different?: { readonly needed: number; keyOf(deed: Deed, reader: WorldReader): string | undefined };
  /** With this, it is not given for a run under rules kinder than the standard ones. */
  readonly standard?: Standard;
  readonly makesNews?: true;
}

/** How to tell that a run of one game has had it easy. */
export interface Standard {
  readonly game: string;
  /** The game's figures, signed so that a higher one is kinder. */
  kindness(rules: Rules): readonly number[];
  /** The deed that marks a day of play, and which of its run's days that was. */
  readonly deed: string;
  dayOf(deed: Deed, reader: WorldReader): number;
}

export const RIBBONS = new Slot<Ribbon>();
