import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blueprintOf } from "../../server/blueprints.ts";

/** The built-in town with these texts or bytes added, as the files street1.yaml, street2.yaml and so on. A last object has scripts by name. */
export function blueprintWith(...contents) {
  const folder = mkdtempSync(join(tmpdir(), "town-"));
  const scripts = contents.at(-1)?.constructor === Object ? contents.pop() : {};
  try {
    for (const [name, text] of Object.entries(scripts)) writeFileSync(join(folder, name), text);
    const files = contents.map((_, i) => join(folder, `street${i + 1}.yaml`));
    files.forEach((file, i) => writeFileSync(file, contents[i]));
    return blueprintOf(files, []);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
