/** What the desk flags about a student, so that a teacher knows whom to walk over to. */
import { openParts } from "../../core/closed.ts";
import type { Memory, WorldReader } from "../../core/module.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";

const MANY_REFUSALS = 3;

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
    ...openParts(reader, GLANCES).flatMap((glance) => glance.trouble?.(reader, id) ?? []),
    ...(refusals >= MANY_REFUSALS ? [`${refusals} refusals in a row`] : []),
  ];
}
