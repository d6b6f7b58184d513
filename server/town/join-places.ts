/** From the files' places to a town: each exit gets its way back, and each place its landmark. */
import { z } from "zod";
import { LANDMARKS, type Landmark } from "../../shared/protocol.ts";
import { nearest } from "../../shared/suggest.ts";
import { capitalized, listed, quoted } from "../../shared/text.ts";
import { townName, townTextSchema, WAY_NAMES, WAYS, type Place, type Way } from "../world/core/town.ts";
import { wayNamed } from "../world/commons/places/look.ts";
import { byNamesSchema } from "../world/commons/places/nouns.ts";
import { parseEntry } from "./parse-entry.ts";
import { townFault, type Entry } from "./town-file.ts";

const placeSchema = z.strictObject({
  title: townTextSchema.optional(),
  description: townTextSchema,
  exits: z.record(z.string(), z.string()).default({}),
  things: byNamesSchema(townTextSchema).prefault({}),
});

interface Draft extends Omit<Place, "exits" | "landmark"> {
  readonly entry: Entry;
  readonly exits: Map<Way, string>;
}

function connect(drafts: ReadonlyMap<string, Draft>, from: Draft, written: string, target: string): void {
  const fault = (cause: string) => townFault(from.entry.where(["exits", written]), cause);
  const way = wayNamed(townName(written));
  if (!way) throw fault(`${quoted(written)} is no way to go. The ways are ${listed(WAY_NAMES)}.`);
  const to = drafts.get(townName(target));
  if (!to) {
    const guess = nearest(target, drafts.keys());
    throw fault(
      `the exit ${way} leads to ${quoted(target)}, which is no place.${guess ? ` Did you mean ${guess}?` : ""}`,
    );
  }
  if (to === from) throw fault(`the exit ${way} leads from the ${from.name} to itself.`);
  for (const [start, along, end] of [
    [from, way, to],
    [to, WAYS[way].back, from],
  ] as const) {
    const taken = start.exits.get(along) ?? end.id;
    if (taken !== end.id) throw fault(`${along} of the ${start.name} is already the ${taken}. Choose another way.`);
    start.exits.set(along, end.id);
  }
}

export function joinPlaces(entries: readonly Entry[]): Map<string, Place> {
  const read = entries.map((entry) => {
    const { name } = entry;
    const { title = capitalized(`the ${name}`), description, exits, things } = parseEntry(entry, placeSchema);
    const draft: Draft = {
      entry,
      id: name,
      name,
      title: title.replace(/\.$/, ""),
      description,
      exits: new Map(),
      things,
    };
    return { draft, exits };
  });
  const drafts = new Map(read.map(({ draft }) => [draft.id, draft]));
  for (const { draft, exits } of read) for (const [way, to] of Object.entries(exits)) connect(drafts, draft, way, to);

  // Iterating a map also visits what is added meanwhile, so each landmark spreads outward a step at a time.
  const landmarks = new Map<string, Landmark>(LANDMARKS.map((name) => [name, name]));
  for (const [id, landmark] of landmarks) {
    for (const next of drafts.get(id)?.exits.values() ?? []) if (!landmarks.has(next)) landmarks.set(next, landmark);
  }
  return new Map(
    [...drafts].map(([id, { entry, ...place }]) => {
      const landmark = landmarks.get(id);
      if (landmark) return [id, { ...place, landmark }];
      throw townFault(
        entry.where(),
        `no path leads to the ${id}. Give it an exit to the town, as in exits: { south: garden }`,
      );
    }),
  );
}
