/** What the desk flags about a student, so that a teacher knows whom to walk over to. */
import type { Memory, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

const MANY_REFUSALS = 3;

/** A few words, such as "hungry flock". This is asked every second, of each signed-in student, while a desk is open. */
export const TROUBLES = new Slot<(reader: WorldReader, id: number) => string | undefined>();

/** Holds only the players whose last line was refused. */
const REFUSALS_IN_A_ROW: Memory<Map<number, number>> = () => new Map();

/** A refused turn changes nothing, so it is whoever ran the turn that must tell of it. */
export function noteAnswer(reader: WorldReader, id: number, wasRefused: boolean): void {
  const refusals = reader.recall(REFUSALS_IN_A_ROW);
  if (wasRefused) refusals.set(id, (refusals.get(id) ?? 0) + 1);
  else refusals.delete(id);
}

export function troublesOf(reader: WorldReader, id: number): string[] {
  const refusals = reader.recall(REFUSALS_IN_A_ROW).get(id) ?? 0;
  return [
    ...reader.blueprint.all(TROUBLES).flatMap((trouble) => trouble(reader, id) ?? []),
    ...(refusals >= MANY_REFUSALS ? [`${refusals} refusals in a row`] : []),
  ];
}
