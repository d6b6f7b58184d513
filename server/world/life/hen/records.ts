import { z } from "zod";
import type { WorldReader } from "../../core/module.ts";
import { findPlace } from "../../core/places.ts";
import { count, worldRecord } from "../../core/records/table.ts";
import { CENTRE, type Place } from "../../core/town.ts";
import { nth } from "../../core/wording.ts";

export const HEN = worldRecord(
  z.object({
    /** The id of her place, or null while every hen is in. */
    room: z.string().nullable().default(null),
    /** The `clock.dawns` at which one gets out or, if she is out, goes home by herself. */
    changesOn: count.default(2),
    /** The tick at which she wanders on. */
    wandersAt: count.default(0),
    escapes: count.default(0),
    /** How often she has bolted since she got out. */
    bolts: count.default(0),
    /** Who has grabbed at her or stood in her way, up to a crowd. */
    helpers: z.array(count).default([]),
  }),
);

const NAMES = ["Houdini", "Mrs Pecksniff", "Attila", "Lady Scratch", "Old Yolk", "Null", "Duchess"] as const;

/** The name of the hen who is out, or was last. */
export function henName(reader: WorldReader): string {
  return nth(NAMES, Math.max(0, HEN.of(reader).escapes - 1));
}

/** Undefined while no hen is out. If her place has gone from the town's files, she turns up in the square. */
export function whereIsHen(reader: WorldReader): Place | undefined {
  const { room } = HEN.of(reader);
  return room === null ? undefined : (findPlace(reader, room) ?? findPlace(reader, CENTRE));
}
