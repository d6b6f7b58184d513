/** The town's data, as its files give it. Only the text of a file is ever stored. */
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

export function wayNamed(word: string): Way | undefined {
  return WAY_NAMES.find((way) => way === word.replaceAll(/[ -]/g, "") || WAYS[way].short === word);
}

/** Where a player wakes if their place is gone. */
export const CENTRE = "square";

/** Where a new player starts. */
export const FIRST_PLACE = "garden";

export const MOST_TOWN_TEXT = 600;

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
  .refine((text) => text.length <= MOST_TOWN_TEXT, {
    error: `is longer than the limit of ${MOST_TOWN_TEXT} characters.`,
  });

/** What a verb or a script does for a visitor. `give` names items, `set` flags, and `take` either. */
export interface Effects {
  readonly say: readonly string[];
  readonly take: readonly string[];
  readonly give: readonly string[];
  readonly set: readonly string[];
  readonly go?: string | undefined;
}

export interface Verb extends Effects {
  /** Items and flags. Without all of them, `otherwise` is tried. */
  readonly needs: readonly string[];
  readonly otherwise?: Verb | undefined;
}

/** What can be done with a thing, an item or a townsperson. */
export interface Use {
  readonly verbs: ReadonlyMap<string, Verb>;
  readonly script?: string | undefined;
}

export interface Door {
  readonly to: string;
  /** An item or a flag. */
  readonly key: string;
  /** What is said to somebody without it. */
  readonly otherwise?: string | undefined;
}

export interface Place {
  /** What a player's record holds. For a place from a file, it is the name. */
  readonly id: string;
  /** What anybody may be told, and types, as in `go coop`. */
  readonly name: string;
  /** Set for a place that only a walk leads to, such as one behind a door. `name` then gives nothing away. */
  readonly innerName?: string;
  /** No path leads here without a door, a verb or a script. */
  readonly isShutOff?: true;
  /** The player whose words its texts are. */
  readonly owner?: number;
  readonly title: string;
  readonly description: string;
  /** The id of the place that each way leads to, for the ways that have no door. */
  readonly exits: ReadonlyMap<Way, string>;
  readonly doors?: ReadonlyMap<Way, Door>;
  /** What `look` says of each thing, by its name. */
  readonly things: ReadonlyMap<string, string>;
  /** The things that have verbs or a script. */
  readonly uses?: ReadonlyMap<string, Use>;
  /** The nearest of the five places that `state.place` can name. */
  readonly landmark: Landmark;
}

/** What a place is called by somebody who can reach it. */
export const nameInside = (place: Place) => place.innerName ?? place.name;

export interface TownFile {
  readonly name: string;
  readonly text: string;
  /** The player among whose files its scripts are. */
  readonly author?: number;
  /** For a file on disk: reads a script that lies beside it. */
  readonly beside?: (name: string) => string;
  /** The name under which any player may open a copy. Its scripts are open to them too. */
  readonly example?: string;
}

/** `line` is where its town file names it. */
export type Script = { readonly file: string; readonly line: number | undefined } & (
  | { readonly author: number }
  | { readonly text: string }
);

/** A part of the town's files that a module reads, such as `folk`: entries by name. */
export interface TownSection<T = unknown> {
  readonly name: string;
  readonly entry: z.ZodType<T>;
  /** For a section whose entries have `verbs` and a `script`. */
  useOf?(entry: T): Use;
  /** Throws `town.fault(...)` for an entry that does not fit the rest of the town. */
  check?(name: string, entry: T, town: Town): void;
}

/** The town itself, or one player's home. */
export interface Town {
  /** By their names in its files. */
  readonly places: ReadonlyMap<string, Place>;
  section<T>(section: TownSection<T>): ReadonlyMap<string, T>;
  /** Each that a use names. */
  readonly scripts: ReadonlyMap<Use, Script>;
  /** The texts that any player may open a copy of, by their file names. */
  readonly examples: ReadonlyMap<string, string>;
  /** The same town with more files in it. Throws a `TownFault`. */
  adding(files: readonly TownFile[]): Town;
  /** An error that names an entry's file and line. `path` leads from the entry to the part at fault. */
  fault(section: string, name: string, cause: string, path?: readonly (string | number)[]): TownFault;
}

export interface Spot {
  readonly file: string;
  readonly line?: number;
}

export const spotInWords = ({ file, line }: Spot) => (line === undefined ? file : `${file}, line ${line}`);

export class TownFault extends Error {
  readonly spot: Spot;
  readonly reason: string;

  constructor(spot: Spot, reason: string) {
    super(`Cannot use the town file ${spotInWords(spot)}: ${reason}`);
    this.spot = spot;
    this.reason = reason;
  }
}
