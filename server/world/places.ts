import type { Place } from "../../shared/protocol.ts";
import type { Turn } from "./turn.ts";

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

interface PlaceFacts {
  readonly title: string;
  readonly description: string;
  readonly exits: Partial<Record<Direction, Place>>;
}

export const PLACE_FACTS: Record<Place, PlaceFacts> = {
  square: {
    title: "The square",
    description: "Cobbles, a clock, and a statue of somebody who once had a good harvest.",
    exits: { north: "garden", east: "coop", south: "market", west: "lawns" },
  },
  garden: {
    title: "The garden",
    description: "Neat plots in neat rows. The seed stall takes zuckerdollars, which nobody else does.",
    exits: { south: "square" },
  },
  coop: {
    title: "The coop",
    description: "Straw, feathers, and a landlord who calls every night.",
    exits: { west: "square" },
  },
  lawns: {
    title: "The lawns",
    description: "Grass to the horizon, all of it slightly too long.",
    exits: { east: "square" },
  },
  market: {
    title: "The market",
    description: "Grubs by the bucket and eggs by the dozen. Offers are called out here.",
    exits: { north: "square" },
  },
};

/** In a bigger crowd, comings and goings would drown out the game. */
const CROWD = 50;

/** Tells the others in a place what the actor does, as in "leaves town". */
export function tellBystanders(turn: Turn, place: Place, deed: string): void {
  const here = turn.world.indexes.standing[place];
  const listeners = here.size - Number(here.has(turn.me));
  const { name, muted } = turn.account(turn.me);
  if (listeners === 0 || listeners >= CROWD || muted) return;
  // Pacing in and out would otherwise be a way round the limit on talk.
  if (!turn.spend("bustle")) return;
  turn.messages.push({ to: place, kind: "presence", lines: [`${name} ${deed}.`], speaker: turn.me });
}
