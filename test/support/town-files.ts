import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blueprintOf } from "../../server/blueprints.ts";

/** The built-in town with these texts or bytes added, as the files street1.yaml, street2.yaml and so on. */
export function blueprintWith(...contents) {
  const folder = mkdtempSync(join(tmpdir(), "town-"));
  try {
    const files = contents.map((_, i) => join(folder, `street${i + 1}.yaml`));
    files.forEach((file, i) => writeFileSync(file, contents[i]));
    return blueprintOf(files, []);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
