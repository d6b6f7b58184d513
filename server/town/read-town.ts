/** Reads the built-in town from disk, and the files that add to it. Each fault is thrown as one sentence with its file and line. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "../../shared/decode-text.ts";
import { packagePath } from "../../shared/node/package.ts";
import { quoted, reasonOf } from "../../shared/text.ts";
import { entriesOf, tidyYaml, type Entry } from "../world/commons/town-files/entries.ts";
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

const BUILT_IN_FOLDER = packagePath("server/town/built-in");
const MILL = "mill.yaml";

const builtIn = (name: string) => fileAt(join(BUILT_IN_FOLDER, name), `${BUILT_IN}'s ${name}`);

function builtInFiles(): TownFile[] {
  const others = readdirSync(BUILT_IN_FOLDER).filter(
    (name) => name.endsWith(".yaml") && name !== "places.yaml" && name !== MILL,
  );
  return ["places.yaml", ...others.toSorted()].map(builtIn);
}

/** Parsing these takes most of the time that a town needs, and they are the same for every world. */
let builtInEntries: { readonly streets: Entry[]; readonly mill: Entry[] } | undefined;

/** The mill is left out if a class's file takes one of its names, or its way down from the lawns. */
export function readTown(paths: readonly string[], sections: readonly TownSection[]): Town {
  const read = (file: TownFile) => entriesOf(file, sectionNames(sections), ALIASES);
  builtInEntries ??= { streets: builtInFiles().flatMap(read), mill: read({ ...builtIn(MILL), example: MILL }) };
  const { streets, mill } = builtInEntries;
  const entries = [...streets, ...paths.map((path) => fileAt(path, path)).flatMap(read)];
  try {
    // It goes last, so that any clash is its fault, and part of a name finds a class's place first.
    return townOf([...entries, ...mill], sections);
  } catch (error) {
    if (paths.length === 0 || !(error instanceof TownFault) || error.spot.file !== mill[0]?.file.name) throw error;
  }
  try {
    return townOf(entries, sections);
  } catch (error) {
    // A file that builds on the mill cannot also replace it. In this order, the fault names its clash.
    const needsMill = mill.some(({ name }) => reasonOf(error).includes(`${quoted(name)}, which is no place`));
    if (needsMill) return townOf([...mill, ...entries], sections);
    throw error;
  }
}
