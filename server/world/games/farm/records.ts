import { z } from "zod";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, playerRecord, worldRecord, type Frozen } from "../../core/records/table.ts";

const quota = z.object({ grubs: count, dozens: count });

const townFarm = z.object({
  books: z.object({ day: count, rentCents: count, balanceCents: count, chickens: count, eggs: count, grubs: count }),
  run: count,
  openedOn: count,
  traded: z.boolean(),
  practice: z.boolean(),
  /** Its owner has been told that it is shut, and it has not worked since. */
  isShut: z.boolean().optional(),
  today: z.object({
    on: count,
    grubs: count,
    dozens: count,
    /** The owner bought, sold, accepted or slept. */
    tended: z.boolean(),
    /** Somebody took an offer of theirs. */
    offered: z.boolean(),
    /** A farmhand saw to it. */
    hired: z.boolean().optional(),
    /** What is left of its share of a scarce market. Null for a farm that does not draw on one. */
    share: quota.nullable(),
  }),
});

const market = z.object({ open: quota, reserved: quota, reserving: z.boolean() });

export const FARMS = playerRecord(z.object({ farm: townFarm.nullable().default(null) }));

/** Owners by the last day on which they did something for their farm. */
export const BY_TENDED_ON = FARMS.index(({ farm }) =>
  farm?.today.tended || farm?.today.offered ? farm.today.on : null,
);

/** There is a market only on a day when grubs and egg demand are scarce. */
export const MARKET = worldRecord(z.object({ market: market.nullable().default(null) }));

export type TownFarm = Frozen<z.infer<typeof townFarm>>;
export type Market = Frozen<z.infer<typeof market>>;
export type Quota = Frozen<z.infer<typeof quota>>;

export function farmOf(reader: WorldReader, id: number): TownFarm | null {
  return FARMS.of(reader, id).farm;
}

export function putFarm(turn: Turn, id: number, farm: TownFarm): void {
  turn.put(FARMS, id, { farm });
}

export function marketOf(reader: WorldReader): Market | null {
  return MARKET.of(reader).market;
}
