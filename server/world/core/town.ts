/** The town's data, as its files give it. It is the same for every run with those files, and is never stored. */
import { z } from "zod";
import type { Landmark } from "../../../shared/protocol.ts";
import { plainText, wordsOf } from "../../../shared/text.ts";

/** Each way, with its short form, the way back, and its step across and down the map. */
export const WAYS = {
  north: { short: "n", back: "south", step: [0, -1] },
  east: { short: "e", back: "west", step: [1, 0] },
  south: { short: "s", back: "north", step: [0, 1] },
  west: { short: "w", back: "east", step: [-1, 0] },
  northeast: { short: "ne", back: "southwest", step: [1, -1] },
  southeast: { short: "se", back: "northwest", step: [1, 1] },
  southwest: { short: "sw", back: "northeast", step: [-1, 1] },
  northwest: { short: "nw", back: "southeast", step: [-1, -1] },
  up: { short: "u", back: "down", step: null },
  down: { short: "d", back: "up", step: null },
} as const;

export type Way = keyof typeof WAYS;

export const WAY_NAMES = Object.keys(WAYS) as Way[];

/** Where a player wakes if their place is gone. */
export const CENTRE = "square";

/** Where a new player starts. */
export const FIRST_PLACE = "garden";

const MOST_TEXT = 600;

/** A name from a file, as players type it. */
export function townName(written: string): string {
  return wordsOf(written.normalize("NFC")).join(" ").replace(/^the /, "");
}

export const townNameSchema = z
  .string()
  .transform(townName)
  .refine((name) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}'.& _-]{0,29}$/u.test(name), {
    error: "will not do as a name. A name has up to 30 letters, digits, spaces and the signs - ' . and &",
  });

/** Text from a file, as one line that is safe to show. */
export const townTextSchema = z
  .string()
  .transform((text) => plainText(text).replaceAll(/ +/g, " "))
  .refine((text) => text !== "", { error: "is empty. Write something after the colon." })
  .refine((text) => text.length <= MOST_TEXT, { error: `is longer than the limit of ${MOST_TEXT} characters.` });

export interface Place {
  /** What a player's record holds. For a place from a file, it is the name. */
  readonly id: string;
  /** What players type, as in `go coop`. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The id of the place that each way leads to. */
  readonly exits: ReadonlyMap<Way, string>;
  /** What `look` says of each thing, by its name. */
  readonly things: ReadonlyMap<string, string>;
  /** The nearest of the five places that `state.place` can name. */
  readonly landmark: Landmark;
}

/** A part of the town's files that a module reads, such as `folk`: entries by name. */
export interface TownSection<T = unknown> {
  readonly name: string;
  readonly entry: z.ZodType<T>;
  /** Throws `town.fault(...)` for an entry that does not fit the rest of the town. */
  check?(name: string, entry: T, town: Town): void;
}

export interface Town {
  readonly places: ReadonlyMap<string, Place>;
  section<T>(section: TownSection<T>): ReadonlyMap<string, T>;
  /** An error that names an entry's file and line. `path` leads from the entry to the part at fault. */
  fault(section: string, name: string, cause: string, path?: readonly (string | number)[]): Error;
}
