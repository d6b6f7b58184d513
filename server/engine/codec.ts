/** Between a world and the strings that a store keeps. A key is a kind and an id, as in `player:7`. */
import type { z } from "zod";
import { reasonOf } from "../../shared/text.ts";
import { damaged } from "../store/damage.ts";
import { FORMAT, FORMAT_KEY, upgrade } from "../store/format.ts";
import { Changes, type Visitor } from "../world/changes.ts";
import { KINDS, SCHEMAS, storedPlayer, type Kind, type Records } from "../world/records.ts";
import type { Settings } from "../world/town.ts";
import { World } from "../world/world.ts";

const READERS: { [K in Kind]: z.ZodType<Records[K]> } = SCHEMAS;

const SHORTENERS: { [K in Kind]?: (record: Records[K]) => object } = { player: storedPlayer };

export function encode(source: { forEach(visit: Visitor): void }): Map<string, string | null> {
  const strings = new Map<string, string | null>();
  source.forEach((kind, id, record) =>
    strings.set(id === 0 ? kind : `${kind}:${id}`, record && JSON.stringify(SHORTENERS[kind]?.(record) ?? record)),
  );
  return strings;
}

export function encodeWhole(world: World): Map<string, string | null> {
  return encode(world).set(FORMAT_KEY, String(FORMAT));
}

function decodeInto<K extends Kind>(stored: Changes, kind: K, id: number, text: string): void {
  const parsed = READERS[kind].safeParse(JSON.parse(text));
  if (!parsed.success) throw new Error(`bad ${parsed.error.issues[0]?.path.join(".") || "shape"}`);
  stored.set(kind, id, parsed.data);
}

function requireComplete(world: World): void {
  const has = (id: number) => world.find("account", id) && world.find("player", id);
  const owners = (["account", "player", "scores", "mail"] as const).flatMap((kind) => [...world.all(kind).keys()]);
  const traders = [...world.all("offer").values()].flatMap(({ from, to }) => (to === null ? [from] : [from, to]));
  const missing = [...owners, ...traders].find((id) => !has(id));
  if (missing !== undefined) throw damaged(`part of player ${missing} is missing`);
  if (!world.find("world") || !world.find("clock")) throw damaged("its settings or its clock are missing");
}

/** Checks every record, and throws a `DamagedError` rather than open part of a world. */
export function decodeWorld(records: ReadonlyMap<string, string>, settings: Settings): World {
  const entries = [...upgrade(records)]
    .filter(([key]) => key !== FORMAT_KEY)
    .map(([key, text]) => {
      const [, name, id = "0"] = /^([a-z]+)(?::([1-9]\d{0,14}))?$/.exec(key) ?? [];
      return { key, text, kind: KINDS.find((kind) => kind === name), id: Number(id) };
    });
  const stored = new Changes();
  for (const { key, text, kind, id } of entries.toSorted((a, b) => a.id - b.id)) {
    try {
      if (!kind) throw new Error("no such kind");
      decodeInto(stored, kind, id, text);
    } catch (error) {
      // A JSON error quotes its text, which may be a password's hash.
      throw damaged(
        `its record ${JSON.stringify(key)} is damaged (${error instanceof SyntaxError ? "not JSON" : reasonOf(error)})`,
      );
    }
  }
  const world = new World(settings, stored);
  if (records.size > 0) requireComplete(world);
  return world;
}
