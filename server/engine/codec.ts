/** Between a world and the strings that a store keeps. A key is a kind and an id, as in `garden.player:7`. */
import { z } from "zod";
import { damaged, damagedRecord, unfitRecord } from "../store/damage.ts";
import { FORMAT, FORMAT_KEY, upgrade } from "../store/format.ts";
import type { Records } from "../store/port.ts";
import { scopeOfRecord } from "../world/core/blueprint.ts";
import { finishErasures } from "../world/core/erase.ts";
import type { Settings } from "../world/core/module.ts";
import { Changes, type Visitor } from "../world/core/records/changes.ts";
import { ACCOUNTS, CLOCK, META, PLAYERS } from "../world/core/records/core-records.ts";
import { Table } from "../world/core/records/table.ts";
import { runTurn } from "../world/core/run-turn.ts";
import { World } from "../world/core/world.ts";

const KEY = /^((?:[a-z][a-z0-9]*\.)?([a-z][a-zA-Z0-9]*))(?::([1-9]\d{0,14}))?$/;

export function encode(source: { forEach(visit: Visitor): void }): Map<string, string | null> {
  const strings = new Map<string, string | null>();
  source.forEach(({ kind }, id, record) =>
    strings.set(id === 0 ? kind : `${kind}:${id}`, record === null ? null : JSON.stringify(record)),
  );
  return strings;
}

export function encodeWhole(world: World): Map<string, string | null> {
  return encode(world).set(FORMAT_KEY, String(FORMAT));
}

export function recordsOf(world: World): Records {
  return new Map([...encodeWhole(world)].flatMap(([key, text]) => (text === null ? [] : [[key, text]])));
}

/** Holds the records of a module that is not loaded, just as they are, until it is loaded again. */
function unloadedTable(kind: string, name: string): Table {
  return Object.assign(
    new Table(
      scopeOfRecord(name),
      z.unknown().refine((value) => value !== null),
    ),
    { kind },
  );
}

const modTablesOf = (blueprint: Settings["blueprint"]) =>
  new Set(blueprint.having("isMod").flatMap(({ records = {} }) => Object.values(records)));

function requireComplete(world: World): void {
  const modTables = modTablesOf(world.blueprint);
  world.forEach((table, id, record) => {
    for (const player of table.scope === "player" ? [id] : (table.options.players?.(record) ?? [])) {
      if (player === null || (world.find(ACCOUNTS, player) && world.find(PLAYERS, player))) continue;
      const isNamedByMod = table.scope !== "player" && modTables.has(table);
      // They were erased while the mod was not loaded, and `finishErasures` sees to that.
      if (isNamedByMod && player <= world.meta.accountsMade) continue;
      const missing = `part of player ${player} is missing`;
      throw isNamedByMod ? unfitRecord(`${table.kind}:${id}`, missing) : damaged(missing);
    }
  });
  if (!world.find(META, 0) || !world.find(CLOCK, 0)) throw damaged("its settings or its clock are missing");
  if (world.lastId(ACCOUNTS) > world.meta.accountsMade) throw damaged("it has more accounts than it ever made");
}

/** Checks every record, and throws a `DamagedError` rather than open part of a world. */
export function decodeWorld(records: ReadonlyMap<string, string>, settings: Settings): World {
  const tables = new Map(settings.blueprint.tables);
  const entries = [...upgrade(records)]
    .filter(([key]) => key !== FORMAT_KEY)
    .map(([key, text]) => {
      const [, kind = "", name = "", id = "0"] = KEY.exec(key) ?? [];
      if (kind !== name && !tables.has(kind)) tables.set(kind, unloadedTable(kind, name));
      return { key, text, table: tables.get(kind), id: Number(id) };
    });
  const stored = new Changes();
  for (const { key, text, table, id } of entries.toSorted((a, b) => a.id - b.id)) {
    try {
      if (!table || (table.scope === "world") !== (id === 0)) throw new Error("no such kind");
      stored.set(table, id, table.parse(JSON.parse(text)));
    } catch (error) {
      const isMods = table && modTablesOf(settings.blueprint).has(table) && !(error instanceof SyntaxError);
      throw isMods ? unfitRecord(key, error) : damagedRecord(key, error);
    }
  }
  const world = new World(settings, stored);
  if (records.size > 0) requireComplete(world);
  runTurn(world, 0, undefined, finishErasures);
  return world;
}
