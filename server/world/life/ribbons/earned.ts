/** Who has which ribbons. */
import { z } from "zod";
import { listed } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { count, playerRecord } from "../../core/records/table.ts";
import { RIBBONS, type Ribbon } from "../../commons/slots/ribbons.ts";

export const EARNED = playerRecord(
  z.object({
    /** The oldest first. */
    ribbons: z.array(z.string()).default([]),
    /** How many of the newest were earned while the player was away. */
    untold: count.default(0),
    /** The deeds so far towards each ribbon that takes several. They are dropped once it is earned. */
    progress: z.record(z.string(), z.array(z.string())).default({}),
    /** The games whose current run has had a day under kinder rules. */
    eased: z.array(z.string()).default([]),
  }),
);

export function ribbonsOf(reader: WorldReader, id: number): Ribbon[] {
  const all = reader.blueprint.all(RIBBONS);
  return EARNED.of(reader, id).ribbons.flatMap((earned) => all.find((ribbon) => ribbon.id === earned) ?? []);
}

/** Names up to `most` of them, the newest first. */
export function ribbonsLine(reader: WorldReader, id: number, most: number, label = "Ribbons"): string {
  const names = ribbonsOf(reader, id)
    .map(({ name }) => name)
    .toReversed();
  const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return `${label}: ${listed(shown) || "none yet"}.`;
}
