import type { Kind, Meta, Records } from "./records.ts";
import { Town, type Settings } from "./town.ts";
import type { World } from "./world.ts";

type Tables<Kinds extends Kind = Kind> = { [K in Kinds]?: ReadonlyMap<number, Records[K]> };

/** Some kinds of record as they stand now, for reading at leisure. Records never change, so this is a shallow copy. */
export class Snapshot extends Town {
  readonly settings: Settings;
  readonly paceAtStart: Meta["pace"];
  readonly #tables: Tables = {};

  constructor(world: World, kinds: readonly Kind[]) {
    super();
    this.settings = world.settings;
    this.paceAtStart = world.paceAtStart;
    const copy = <K extends Kind>(kind: K) => {
      const tables: Tables<K> = this.#tables;
      tables[kind] = new Map(world.all(kind));
    };
    kinds.forEach(copy);
  }

  find<K extends Kind>(kind: K, id = 0): Records[K] | undefined {
    return this.#tables[kind]?.get(id);
  }
}
