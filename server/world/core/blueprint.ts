import { reasonOf } from "../../../shared/text.ts";
import { vocabularies } from "./line/vocabulary.ts";
import type { Blueprint, Hooks, Module, Setup } from "./module.ts";
import { CORE_TABLES } from "./records/core-records.ts";
import { DefaultedTable, type Table } from "./records/table.ts";
import type { Slot } from "./slot.ts";
import { TownFault, type Town, type TownFile } from "./town.ts";
import { blamed } from "./turn.ts";

/** Works each answer out once, since the same few are asked for on every turn. */
export function remembered<Key, Value>(
  workOut: (key: Key) => Value,
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown } = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    return value;
  };
}

/** A key says whose record it is, so a student can be erased from a module that is not loaded. */
export function scopeOfRecord(name: string): Table["scope"] {
  return name === "player" || name === "world" ? name : "list";
}

function tablesOf({ name: module, records = {} }: Module): [string, Table][] {
  return Object.entries(records).map(([name, table]) => {
    try {
      const scope = scopeOfRecord(name);
      if (table.scope !== scope) throw new Error(`records.${name} must be made by ${scope}Record.`);
      if (table instanceof DefaultedTable && !table.hasDefaults) {
        throw new Error(`every field of records.${name} needs a default, as in z.int().default(0).`);
      }
    } catch (error) {
      throw blamed(module, error);
    }
    return [`${module}.${name}`, table];
  });
}

/** A stored file may stop fitting when the server's own files change, and the world must open all the same. */
function withFiles(base: Setup, files: readonly TownFile[], faults: readonly TownFault[] = []): Blueprint {
  try {
    return { ...makeBlueprint(base.modules, base.town.adding(files)), faults };
  } catch (error) {
    if (files.length === 0) throw error;
    const fault = error instanceof TownFault ? error : new TownFault({ file: "" }, reasonOf(error));
    const culprit = files.find(({ name }) => name === fault.spot.file) ?? files.at(-1);
    return withFiles(
      base,
      files.filter((file) => file !== culprit),
      [...faults, fault],
    );
  }
}

/** Puts modules and a town together. Throws a `ModuleError` for a module that does not fit. */
export function makeBlueprint(modules: readonly Module[], town: Town): Blueprint {
  const tables = new Map([...Object.entries(CORE_TABLES), ...modules.flatMap(tablesOf)]);
  for (const [kind, table] of tables) table.kind = kind;
  const added = remembered((slot: Slot<unknown>) => slot.from(modules));
  const setup: Setup = { modules, town, all: <T>(slot: Slot<T>) => added(slot) as T[] };
  const listeners = modules.map((module) => {
    const { onDeed = {} } = module;
    return { module, byDeed: new Map(Object.entries(typeof onDeed === "function" ? onDeed(setup) : onDeed)) };
  });
  const extended = new WeakMap<readonly TownFile[], Blueprint>();
  return {
    ...setup,
    ...vocabularies(setup),
    tables,
    adding: remembered((files) => withFiles(setup, files), extended),
    faults: [],
    purseAt: new Map(modules.flatMap(({ purse }) => purse?.places.map((place) => [place, purse] as const) ?? [])),
    having: remembered((part: keyof Module) => modules.filter((module) => module[part] !== undefined)),
    hooking: remembered((hook: keyof Hooks) => modules.filter(({ on }) => on?.[hook] !== undefined)),
    noticing: remembered((deed: string) =>
      listeners.flatMap(({ module, byDeed }) => {
        const listen = byDeed.get(deed);
        return listen ? [{ module, listen }] : [];
      }),
    ),
  };
}
