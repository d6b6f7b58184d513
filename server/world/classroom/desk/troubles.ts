/** What the desk flags about a student, so that a teacher knows whom to walk over to. */
import { openParts } from "../../core/closed.ts";
import type { WorldReader } from "../../core/module.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";

const MANY_REFUSALS = 3;

export function troublesOf(reader: WorldReader, id: number): string[] {
  const refusals = reader.presence.stay(id)?.refusalsInARow ?? 0;
  return [
    ...openParts(reader, GLANCES).flatMap((glance) => glance.trouble?.(reader, id) ?? []),
    ...(refusals >= MANY_REFUSALS ? [`${refusals} refusals in a row`] : []),
  ];
}
