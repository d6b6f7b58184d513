import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program on PATH, or undefined. */
export function findProgram(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** For `describe.skipIf(lacks("redis-server"))`. It skips loudly, and under .ci/run it fails instead. */
export function lacks(...names) {
  const missing = names.filter((name) => !findProgram(name));
  if (missing.length === 0) return false;
  if (process.env.ZUCKERVILLE_TEST_ALL) throw new Error(`These tests need ${missing.join(" and ")} on PATH.`);
  process.stderr.write(`SKIPPING tests that need ${missing.join(" and ")}, which is not on PATH.\n`);
  return true;
}
