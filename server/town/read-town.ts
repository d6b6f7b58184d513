/** Reads the built-in town from disk, and the files that add to it. Each fault is thrown as one sentence with its file and line. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../../shared/decode-text.ts";
import { packagePath } from "../../shared/node/package.ts";
import { reasonOf } from "../../shared/text.ts";
import { entriesOf, tidyYaml } from "../world/commons/town-files/entries.ts";
import { BUILT_IN, sectionNames, townOf } from "../world/commons/town-files/town.ts";
import { TownFault, type Town, type TownFile, type TownSection } from "../world/core/town.ts";

const MOST_BYTES = 256 * 1024;
const ALIASES = { aliases: Infinity, repeated: 16 * MOST_BYTES };

function readText(path: string): string {
  try {
    if (statSync(path).size > MOST_BYTES) throw new Error(`it is larger than the limit of ${MOST_BYTES / 1024} KiB.`);
    return decodeText(readFileSync(path));
  } catch (error) {
    const reason = reasonOf(error)
      .replace(/^ENOENT.*/, "there is no such file.")
      .replace(/^EISDIR.*/, "that is a folder.");
    throw new Error(reason, { cause: error });
  }
}

function fileAt(path: string, name: string): TownFile {
  try {
    const text = readText(path);
    if (tidyYaml(text).trim() === "") throw new Error("it is empty. Has it been saved?");
    return { name, text, beside: (script) => readText(join(dirname(path), script)) };
  } catch (error) {
    throw new TownFault({ file: name }, reasonOf(error));
  }
}

function builtInFiles(): TownFile[] {
  const folder = packagePath("server/town/built-in");
  const others = readdirSync(folder).filter((name) => name.endsWith(".yaml") && name !== "places.yaml");
  return ["places.yaml", ...others.toSorted()].map((name) => fileAt(join(folder, name), `${BUILT_IN}'s ${name}`));
}

export function readTown(paths: readonly string[], sections: readonly TownSection[]): Town {
  const files = [...builtInFiles(), ...paths.map((path) => fileAt(path, path))];
  return townOf(
    files.flatMap((file) => entriesOf(file, sectionNames(sections), ALIASES)),
    sections,
  );
}
