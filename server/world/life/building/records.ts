import { z } from "zod";
import { count, listRecord, playerRecord } from "../../core/records/table.ts";
import type { Switch } from "../../commons/switches/switches.ts";

export const HOME_FILE = "home.yaml";
export const TOWN_FILE = "town.yaml";

export const BUILDING: Switch = {
  name: "building",
  startsOn: true,
  detail: "Building off hides what students have built in their homes, and puts up nothing new. No file is lost.",
};

export const HOUSES = playerRecord(
  z.object({
    /** The last good text of their home.yaml. It is read when somebody first needs it. */
    text: z.string().default(""),
    /** What it holds besides the front room, so that a list of homes reads none of them. */
    size: z.object({ rooms: count, things: count, quests: count }).default({ rooms: 0, things: 0, quests: 0 }),
    /** The most rooms that it has had, and the wall clock when it last passed that or first had anything. */
    mostRooms: count.default(0),
    grewMs: count.default(0),
    /** The version of the file that a teacher took down. */
    takenDown: count.optional(),
    /** Its newest line in the log. */
    logged: count.optional(),
  }),
);

export const ADMIRATIONS = listRecord(z.object({ from: count, owner: count }), {
  players: ({ from, owner }) => [from, owner],
});
export const BY_ADMIRED = ADMIRATIONS.index(({ owner }) => owner);
