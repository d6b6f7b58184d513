import { z } from "zod";
import { count, playerRecord, type RecordOf } from "../../core/records/table.ts";

const note = z.object({ from: count, text: z.string(), isRead: z.boolean() });

/** The newest note is last. An empty description is one that has not been written. */
export const HOMES = playerRecord(z.object({ description: z.string().default(""), notes: z.array(note).default([]) }));

/** The doors on which each player has a note. */
export const BY_WRITER = HOMES.index(({ notes }) => notes.map(({ from }) => from));

export type Note = RecordOf<typeof HOMES>["notes"][number];
