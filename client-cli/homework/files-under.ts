/** Lists a student's files. */
import { readdirSync, statSync } from "node:fs";
import { join, normalize } from "node:path";
import { CLUTTER } from "./file-names.ts";

const MOST_FILES = 500;
const MOST_BYTES = 32 * 1024 * 1024;
const MOST_DEPTH = 10;

/** Their paths, the shallowest first, up to the limits. Links are left out, since they may lead anywhere. */
export function filesUnder(root: string): string[] {
  const files: string[] = [];
  const folders = [{ path: normalize(root), depth: 0 }];
  let bytes = 0;
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(folder.path, { withFileTypes: true })) {
        const path = join(folder.path, entry.name);
        if (CLUTTER.test(entry.name) || entry.name === "node_modules") continue;
        if (entry.isDirectory() && folder.depth < MOST_DEPTH && folders.length < MOST_FILES)
          folders.push({ path, depth: folder.depth + 1 });
        const size = entry.isFile() ? statSync(path).size : Infinity;
        if (bytes + size > MOST_BYTES) continue;
        bytes += size;
        if (files.push(path) === MOST_FILES) return files;
      }
    } catch (error) {
      // A folder further down may be private, and is then no part of the program.
      if (folder.depth === 0) throw error;
    }
  }
  return files;
}
