import { z } from "zod";
import type { WorldReader } from "../../core/module.ts";
import { count, playerRecord, type RecordOf } from "../../core/records/table.ts";
import { ALLOWED, isAllowed, type Switch } from "../../commons/switches/switches.ts";

const workday = z.object({
  day: count,
  /** One line that begins "Your farmhand". */
  told: z.string(),
  printed: z.array(z.string()),
});

export const FARMHANDS = playerRecord(
  z.object({
    /** Null once it has stopped. */
    file: z.string().nullable().default(null),
    /** `town.memory`, as JSON. */
    memory: z.string().default("{}"),
    /** The last dawn for which it was called, so that it never works one twice. */
    calledOn: count.nullable().default(null),
    /** The day that it has been called for and has not finished. It is cleared in the turn that makes the moves. */
    owes: count.nullable().default(null),
    /** Its days with an error, since its owner last saved a file. */
    errors: count.default(0),
    days: z.array(workday).default([]),
    /** How many days it has had since its owner was last in town. */
    untold: count.default(0),
  }),
);

export type Farmhand = RecordOf<typeof FARMHANDS>;

export const HIRED = FARMHANDS.index(({ file }) => file !== null || null);
export const OWING = FARMHANDS.index(({ owes }) => owes !== null || null);

export const FARMHAND_SWITCH: Switch = {
  name: "farmhands",
  startsOn: false,
  detail:
    "Farmhands rest in rounds. On lets them race, with their owners marked bot. Off rests them outside rounds too.",
};

/** Why this player's farmhand may not work just now, if it may not. */
export function restReason(reader: WorldReader, id: number): string | undefined {
  if (ALLOWED.of(reader).positions[FARMHAND_SWITCH.name] === false) return "a teacher has switched farmhands off";
  if (reader.account(id).banned) return "this name is banned";
  const mayRace = isAllowed(reader, FARMHAND_SWITCH) && reader.player(id).round;
  return reader.meta.round && !mayRace ? "a round is running" : undefined;
}
