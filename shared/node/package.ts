/** The installed package, for both of its programs. Only this folder of shared/ may use Node. */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
// Asking Node for the package by name gives the same answer from the source and from dist/.
const MANIFEST = require.resolve("zuckerville/package.json");

export const VERSION = (require(MANIFEST) as { version: string }).version;

/** The full path of a file that is packed, given from the package's root. */
export function packagePath(...path: string[]): string {
  return join(dirname(MANIFEST), ...path);
}
