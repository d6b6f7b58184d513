/** The last resort of a server that is stopped after its store lost moves, and before it could write them back. */
import { tmpdir } from "node:os";
import { listed, reasonOf } from "../../../shared/text.ts";
import type { Records } from "../../store/port.ts";
import type { Flags } from "../flags.ts";
import { saveInFirstOf } from "./files.ts";

/** Writes the worlds to a backup. Resolves with what to tell the operator. */
export async function rescue(worlds: Map<string, Records>, { data }: Flags): Promise<string> {
  const names = [...worlds.keys()].toSorted();
  const trouble = `The store has lost answered moves of ${listed(names.map((name) => `"${name}"`))}.`;
  try {
    const file = await saveInFirstOf([data ?? ".", tmpdir()], "zuckerville-rescue", names, () => worlds);
    return `${trouble} They are in ${file}. Before starting a server, put them back: zuckerville-server restore "${file}", with this server's --redis or --data`;
  } catch (error) {
    return `${trouble} No backup could be written either (${reasonOf(error)}).`;
  }
}
