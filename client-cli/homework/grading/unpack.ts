/** One attempt's files as bytes in memory, with the student's own zips opened. */
import { isInPackage, isSource } from "../file-names.ts";
import { isFolder, isZip, MOST_DEPTH, openZip, type File, type Item } from "./tree.ts";

const MIB = 2 ** 20;
/** For one student. Their zips may be far larger than what is kept, since they may hold a virtual environment. */
const MOST = { files: 5000, bytes: 32 * MIB, zipBytes: 128 * MIB, filesInZips: 50_000, zipDepth: 3 };
/** A larger file that is not source, such as a video, is no part of the program. */
const MOST_DATA_BYTES = 4 * MIB;

function requireWithin(amount: number, most: number, what: string): void {
  if (amount > most) throw new Error(`it passes the limit of ${what}`);
}

const isEnvironment = (items: readonly Item[]) => items.some(({ name }) => /^(pyvenv\.cfg|conda-meta)$/.test(name));

/** Sizes are added up before anything is read, so that a refusal is quick. */
async function filesIn(top: readonly Item[]): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  let [bytes, zipBytes, filesInZips] = [0, 0, 0];

  async function walk(items: readonly Item[], path: readonly string[], zipDepth: number): Promise<void> {
    requireWithin(path.length, MOST_DEPTH, `${MOST_DEPTH} folders inside one another`);
    for (const item of items) {
      if (isFolder(item)) {
        const inner = item.list();
        // `python -m venv .` puts the environment's folders beside the student's own files.
        const own = isEnvironment(inner) ? inner.filter((each) => !isFolder(each) && isSource(each.name)) : inner;
        await walk(own, [...path, item.name], zipDepth);
      } else if (isZip(item) && !path.includes("node_modules")) {
        requireWithin(zipDepth + 1, MOST.zipDepth, "3 zips inside one another");
        requireWithin((zipBytes += item.size), MOST.zipBytes, "128 MiB of zips");
        const { folder } = await openZip(item.name, await item.read(), (count) =>
          requireWithin((filesInZips += count), MOST.filesInZips, "50,000 files in zips"),
        );
        await walk([{ name: item.name.replace(/\.*zip$/i, ""), list: () => folder.list() }], path, zipDepth + 1);
      } else if (isSource(item.name) || item.size <= MOST_DATA_BYTES) {
        // Notepad adds .txt to whatever it saves.
        files.set([...path, item.name.replace(/(?<=\.(py|js|java))\.txt$/i, "")].join("/"), item);
        requireWithin(files.size, MOST.files, "5,000 files");
        requireWithin((bytes += item.size), MOST.bytes, "32 MiB");
      }
    }
  }

  await walk(top, [], 0);
  return files;
}

/** Paths start inside whatever folders hold all of the source. Throws a clause that gives the cause. */
export async function unpack(items: readonly Item[]): Promise<Map<string, Uint8Array>> {
  const found = await filesIn(items);
  const sources = [...found.keys()].filter(isSource);
  let root = sources[0]?.replace(/[^/]*$/, "") ?? "";
  const needed = [...sources, ...[...found.keys()].filter(isInPackage)];
  while (!needed.every((path) => path.startsWith(root))) root = root.replace(/[^/]*\/$/, "");
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of found) {
    // A small Buffer is a window on a shared one, which would all be copied to the worker.
    if (path.startsWith(root)) files.set(path.slice(root.length), new Uint8Array(await file.read()));
  }
  return files;
}
