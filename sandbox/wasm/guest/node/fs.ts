/** The program's files, as text. What it writes stays in here, and goes with the run. */
import { Buffer } from "node:buffer";
import path from "node:path";
import { failure, host, textOf } from "./host.ts";
import { stdin, takeLine } from "./streams.ts";
import { timerFunctions } from "./timers.ts";

export const HOME = "/work";
/** A new file counts for this much, as on a disk. */
const ENTRY_BYTES = 4096;

type Place = string | number;

/** A file that was given is fetched when it is first read. */
const files = new Map<string, string | undefined>();
const folders = new Set([HOME, "/tmp"]);

export function mountFiles(): void {
  for (const name of JSON.parse(host("listFiles")) as string[]) {
    files.set(`${HOME}/${name}`, undefined);
    for (let end = name.indexOf("/"); end > 0; end = name.indexOf("/", end + 1))
      folders.add(`${HOME}/${name.slice(0, end)}`);
  }
}

export const isFile = (full: string) => files.has(full);
const fullPath = (place: Place) => path.resolve(HOME, String(place).replace(/^file:\/\//, ""));
const isInput = (place: Place) => place === 0 || place === "/dev/stdin" || place === "/dev/tty";
const existsSync = (place: Place) => files.has(fullPath(place)) || folders.has(fullPath(place));

function found(place: Place, among: { has(full: string): boolean }): string {
  if (among.has(fullPath(place))) return fullPath(place);
  throw failure("ENOENT", `ENOENT: no such file or directory, open '${place}'`);
}

export function readText(place: Place): string {
  if (!isInput(place)) return files.get(found(place, files)) ?? host("readFile", path.relative(HOME, fullPath(place)));
  let all = "";
  for (let line; (line = takeLine());) all += line;
  return all;
}

function write(place: Place, data: unknown, appends: boolean): number {
  const text = textOf(data);
  if (place === 1 || place === "/dev/stdout") host("stdout", text);
  else if (place === 2 || place === "/dev/stderr") host("stderr", text);
  else {
    const full = fullPath(place);
    if (!folders.has(path.dirname(full))) found(place, files);
    host("wrote", text.length + (files.has(full) ? 0 : ENTRY_BYTES));
    files.set(full, appends && files.has(full) ? readText(full) + text : text);
  }
  return Buffer.byteLength(text);
}

let unread = Buffer.alloc(0);

const actions = {
  readFile(place: Place, options?: string | { encoding?: string }): string | Buffer {
    return (typeof options === "string" ? options : options?.encoding) ? readText(place) : Buffer.from(readText(place));
  },
  writeFile: (place: Place, data: unknown) => void write(place, data, false),
  appendFile: (place: Place, data: unknown) => void write(place, data, true),
  unlink: (place: Place) => void files.delete(found(place, files)),
  mkdir: (place: Place) => void (host("wrote", ENTRY_BYTES), folders.add(fullPath(place))),
  readdir(place: Place): string[] {
    const folder = found(place, folders);
    return [...folders, ...files.keys()]
      .filter((full) => path.dirname(full) === folder)
      .map((full) => path.basename(full));
  },
  stat(place: Place) {
    const isFolder = folders.has(fullPath(place));
    const size = isFolder ? 0 : Buffer.byteLength(readText(place));
    return { size, isFile: () => !isFolder, isDirectory: () => isFolder };
  },
};

function variants(suffix: string, wrap: (action: (...args: unknown[]) => unknown) => unknown) {
  return Object.fromEntries(
    Object.entries(actions).map(([name, action]) => [name + suffix, wrap(action as (...args: unknown[]) => unknown)]),
  );
}

export const fs = {
  ...variants("Sync", (action) => action),
  ...variants("", (action) => (...args: unknown[]) => {
    const done = args.pop() as (...results: unknown[]) => void;
    timerFunctions.setImmediate(() => {
      let result: unknown;
      try {
        result = action(...args);
      } catch (error) {
        return done(error);
      }
      done(null, result);
    });
  }),
  promises: variants(
    "",
    (action) =>
      async (...args: unknown[]) =>
        action(...args),
  ),
  existsSync,
  /** A file's path stands for its descriptor. */
  openSync: (place: Place) => (isInput(place) ? 0 : fullPath(place)),
  closeSync: () => undefined,
  createReadStream: (place: Place) => (isInput(place) ? stdin : found(place, { has: () => false })),
  writeSync: (place: Place, data: unknown) => write(place, data, true),
  readSync(place: Place, into: Uint8Array, offset?: unknown, length?: number): number {
    if (!isInput(place)) throw failure("EBADF", "In the sandbox, readSync reads only the input. Use readFileSync.");
    if (unread.length === 0) unread = Buffer.from(takeLine());
    const start = typeof offset === "number" ? offset : 0;
    const part = unread.subarray(0, length ?? into.length - start);
    into.set(part, start);
    unread = unread.subarray(part.length);
    return part.length;
  },
};
