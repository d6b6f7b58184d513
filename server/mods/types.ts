/** What `import type ... from "zuckerville/mod"` gives. A mod needs none of it to run. */
import type { Module } from "../world/core/module.ts";
import type { Toolkit } from "./toolkit.ts";

/** A mod's default export. */
export type Mod = (toolkit: Toolkit) => Module | Promise<Module>;

export type { Toolkit };
export type { Arrival, Command, Deed, Hooks, Input, Module, Order, Purse, Sight } from "../world/core/module.ts";
export type { Turn, Ware, WorldReader } from "../world/core/module.ts";
export type { PlayerRecord, Table, WorldRecord } from "../world/core/records/table.ts";
export type { Run, Score } from "../world/core/score.ts";
export type { Place } from "../world/core/town.ts";
