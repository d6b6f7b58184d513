/** What the class list says of a student. Only a teacher is ever shown it. */
import { z } from "zod";
import type { WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { count, playerRecord } from "../../core/records/table.ts";

/** A student who is on no class list has no record. */
export const ENROLLED = playerRecord(
  z.object({
    /** Their place on the list, which stays when the row is tied to another account. */
    order: count.default(0),
    studentId: z.string().default(""),
    fullName: z.string().default(""),
    /** Every ID that their row had. */
    ids: z.array(z.string()).default([]),
    /** Their row's name and ID cells as they came, each after its heading. */
    cells: z.array(z.tuple([z.string(), z.string()])).default([]),
    /** The class list made this account, and nobody has signed in to it yet. */
    unused: z.boolean().default(false),
  }),
);

/** The class list in its order, and then every other student. */
export function studentsInOrder(reader: WorldReader): number[] {
  const enrolled = reader.all(ENROLLED);
  const listed = [...enrolled].sort(([, a], [, b]) => a.order - b.order).map(([id]) => id);
  return [...listed, ...[...reader.all(ACCOUNTS).keys()].filter((id) => !enrolled.has(id) && !reader.isTeacher(id))];
}

/** The salt of the slip's password, which is new with each slip and is no secret. */
export function slipStamp(reader: WorldReader, id: number): string {
  return (ENROLLED.of(reader, id).unused && reader.account(id).passwordHash.split("$")[2]) || "";
}
