/** Lists a student's files. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const MOST_FILES = 500;
const MOST_BYTES = 32 * 1024 * 1024;
const MOST_DEPTH = 10;
/** What editors, archivers and package managers leave beside a student's work. */
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$|site-packages$|venv$|Thumbs\.db$|desktop\.ini$)/;

export interface SourceFile {
  readonly path: string;
  /** Its path within the folder. */
  readonly name: string;
}

/** The files under a folder, the shallowest first, up to the limits. Links are left out, since they may lead anywhere. */
export function filesUnder(root: string): SourceFile[] {
  const files: SourceFile[] = [];
  const folders = [{ name: "", depth: 0 }];
  let bytes = 0;
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(join(root, folder.name), { withFileTypes: true })) {
        const name = join(folder.name, entry.name);
        if (CLUTTER.test(entry.name)) continue;
        if (entry.isDirectory() && folder.depth < MOST_DEPTH && folders.length < MOST_FILES)
          folders.push({ name, depth: folder.depth + 1 });
        const size = entry.isFile() ? statSync(join(root, name)).size : Infinity;
        if (bytes + size > MOST_BYTES) continue;
        bytes += size;
        if (files.push({ path: join(root, name), name }) === MOST_FILES) return files;
      }
    } catch (error) {
      // A folder further down may be private, and is then no part of the program.
      if (folder.depth === 0) throw error;
    }
  }
  return files;
}
