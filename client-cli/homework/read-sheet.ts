import { readFile, stat } from "node:fs/promises";
import { ROSTER_LIMITS } from "../../shared/roster/limits.ts";
import { reasonOf } from "../../shared/text.ts";

/** Reads a class list or a gradebook with `read`. Any fault becomes a sentence that names the file as `what`. */
export async function readSheetFile<T>(
  what: string,
  path: string,
  read: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  try {
    if ((await stat(path)).size > ROSTER_LIMITS.bytes) throw new Error("It is larger than the limit of 2 MiB.");
    return await read(await readFile(path));
  } catch (error) {
    const reason = reasonOf(error)
      .replace(/^ENOENT.*/, "There is no such file.")
      .replace(/^EISDIR.*/, "It is a folder.");
    throw new Error(`Cannot use the ${what} ${path}. ${reason}`, { cause: error });
  }
}
