import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

/** What a module adds to `weather`, where the weather is more than scenery to it. */
export const FORECASTS = new Slot<(reader: WorldReader) => readonly string[]>();
