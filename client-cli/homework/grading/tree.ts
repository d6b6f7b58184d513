/** Folders and zips as one kind of tree. A zip is read where it lies, so no path in it is ever used on the disk. */
import { isUtf8 } from "node:buffer";
import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { byName, CLUTTER } from "../file-names.ts";

export interface File {
  readonly name: string;
  readonly size: number;
  read(): Promise<Buffer>;
}

export interface Folder {
  readonly name: string;
  list(): Item[];
}

export type Item = File | Folder;

export const MOST_DEPTH = 30;
const ZIP_OPTIONS = { decodeStrings: false, autoClose: false, lazyEntries: true };

export const isFolder = (item: Item): item is Folder => "list" in item;
export const isZip = (item: Item): item is File => !isFolder(item) && /\.zip$/i.test(item.name);

const sorted = (items: Item[]) => items.sort((a, b) => byName(a.name, b.name));

/** Links are left out, since they may lead anywhere. */
export function diskFolder(path: string): Folder {
  const list = () =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry): Item[] => {
      const inner = join(path, entry.name);
      if (CLUTTER.test(entry.name)) return [];
      if (entry.isDirectory()) return [diskFolder(inner)];
      return entry.isFile() ? [{ name: entry.name, size: statSync(inner).size, read: () => readFile(inner) }] : [];
    });
  return { name: basename(path), list: () => sorted(list()) };
}

/** A Mac writes names in UTF-8 without saying so. */
function pathOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string[] {
  const path = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return /[\\/]$/.test(path) ? [] : path.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part));
}

class ZipFolder implements Folder {
  readonly name: string;
  readonly items = new Map<string, File | ZipFolder>();

  constructor(name: string) {
    this.name = name;
  }

  add([name = "", ...rest]: readonly string[], file: Omit<File, "name">): void {
    if (rest.length === 0) return void this.items.set(name, { name, ...file });
    const found = this.items.get(name);
    const inner = found instanceof ZipFolder ? found : new ZipFolder(name);
    this.items.set(name, inner);
    inner.add(rest, file);
  }

  list(): Item[] {
    return sorted([...this.items.values()]);
  }
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("a zip is locked with a password");
  // The stream fails as soon as it passes the size that the zip claimed.
  return buffer(await zip.openReadStreamPromise(entry));
}

/** `source` is a path or the bytes. `count` is told the number of files before any is listed, and may throw. */
export async function openZip(name: string, source: string | Buffer, count: (files: number) => void) {
  const zip = await (
    typeof source === "string" ? yauzl.openPromise(source, ZIP_OPTIONS) : yauzl.fromBufferPromise(source, ZIP_OPTIONS)
  ).catch((cause: unknown) => {
    throw new Error(`${name} is not a whole zip file`, { cause });
  });
  try {
    count(zip.entryCount);
    const folder = new ZipFolder(name);
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path.length === 0 || path.some((part) => CLUTTER.test(part))) continue;
      // Whoever walks the tree refuses it at this depth, so the rest need not be built.
      folder.add(path.slice(0, MOST_DEPTH + 5), { size: entry.uncompressedSize, read: () => readEntry(zip, entry) });
    }
    return { folder, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
