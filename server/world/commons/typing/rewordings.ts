/** A command to run instead of a line, or a true answer to it. */
import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
export type Rewording = { readonly line: string } | { readonly hint: string };

/** Like a module's `phrases` and `hints`, for lines that hold names from the town's files. */
export const REWORDINGS = new Slot<(reader: WorldReader, line: string, id: number) => Rewording | undefined>();
