/** What a teacher can switch on and off with `allow`. */
import { z } from "zod";
import type { Turn, WorldReader } from "../../core/module.ts";
import { worldRecord } from "../../core/records/table.ts";
import { Slot } from "../../core/slot.ts";

export interface Switch {
  readonly name: string;
  readonly startsOn: boolean;
  /** A line for `help allow`. */
  readonly detail?: string;
}

export const SWITCHES = new Slot<Switch>();

export const positionsSchema = z.record(z.string(), z.boolean());

/** A switch that was never touched is not listed. */
export const ALLOWED = worldRecord(z.object({ positions: positionsSchema.default({}) }));

export function isAllowed(reader: WorldReader, { name, startsOn }: Switch): boolean {
  return ALLOWED.of(reader).positions[name] ?? startsOn;
}

export function setAllowed(turn: Turn, { name }: Switch, on: boolean): void {
  ALLOWED.update(turn, { positions: { ...ALLOWED.of(turn).positions, [name]: on } });
}
