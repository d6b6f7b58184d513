/**
 * A backup is JSON Lines: a header, a line for each record, and a last line with a checksum of the rest.
 * The checksum ignores line endings, blank space around lines and a BOM, so a file survives a trip through Windows.
 * It is written and read one world at a time.
 */
import { createHash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { FORMAT } from "./format.ts";
import { WORLD_NAME, type Records } from "./port.ts";

export type NamedWorld = readonly [name: string, records: Records];
export type Worlds = AsyncIterable<NamedWorld> | Iterable<NamedWorld>;

const headerSchema = z.object({ zuckerville: z.literal("backup"), format: z.int().positive() });
const recordSchema = z.object({ world: z.string().regex(WORLD_NAME), key: z.string(), value: z.unknown() });
const endSchema = z.object({ sha256: z.string() });

const NOT_A_BACKUP = "it is not a Zuckerville backup.";
const CHUNK_BYTES = 1 << 16;
const byKey = new Intl.Collator("en", { numeric: true });

/** Reads by position, so that one open file can be read many times. */
export async function* chunksOf(file: FileHandle, start = 0): AsyncGenerator<Uint8Array> {
  for (let position = start; ;) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(CHUNK_BYTES), position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** A damaged record that is not JSON is kept as a string. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function* textOf([world, records]: NamedWorld): Generator<string> {
  let text = "";
  for (const [key, value] of [...records].toSorted(([a], [b]) => byKey.compare(a, b))) {
    text += `${JSON.stringify({ world, key, value: valueOf(value) })}\n`;
    if (text.length < CHUNK_BYTES) continue;
    yield text;
    text = "";
  }
  yield text;
}

/** Fills an empty file, and resolves with the names of the worlds in it. `worlds` may leave out some of `names`. */
export async function writeBackup(file: FileHandle, names: readonly string[], worlds: Worlds, made = new Date()) {
  const header = { zuckerville: "backup", format: FORMAT, made, worlds: [...names] };
  // The header is known only at the end, so room is left for it.
  const room = JSON.stringify(header).length;
  await file.writeFile(`${" ".repeat(room)}\n`);
  header.worlds = [];
  for await (const world of worlds) {
    header.worlds.push(world[0]);
    for (const text of textOf(world)) await file.writeFile(text);
  }
  const hash = createHash("sha256").update(`${JSON.stringify(header)}\n`);
  for await (const chunk of chunksOf(file, room + 1)) hash.update(chunk);
  await file.writeFile(`${JSON.stringify({ sha256: hash.digest("hex") })}\n`);
  await file.write(JSON.stringify(header), 0);
  return header.worlds;
}

/** The lines that are not blank, trimmed, a chunk's worth at a time. Node's readline also splits at U+2028, which JSON may hold. */
async function* linesIn(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  for await (const chunk of chunks) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    // Some other large file may have no line ends, and must not be read whole.
    if (isFirst && !lines.some((line) => line.includes('"zuckerville"'))) throw new Error(NOT_A_BACKUP);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines.map((line) => line.trim()).filter((line) => line !== "");
  }
  if (rest.trim() !== "") yield [rest.trim()];
}

function parseLine<T>(line: string, parse: (json: unknown) => T): T | undefined {
  try {
    return parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function requireHeader(line: string): void {
  const header = parseLine(line, (json) => headerSchema.parse(json));
  if (!header) throw new Error(NOT_A_BACKUP);
  if (header.format > FORMAT) {
    throw new Error(`it is in format ${header.format}, from a newer Zuckerville. This one reads up to ${FORMAT}.`);
  }
}

function recordOf(json: unknown) {
  const { world, key, value } = recordSchema.parse(json);
  return value === undefined ? undefined : { world, key, text: JSON.stringify(value) };
}

/**
 * Throws the reason, as the end of a sentence, for any file that is not whole.
 * That shows only at the end, so read a file through before acting on any of its worlds.
 */
export async function* readBackup(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<NamedWorld> {
  const hash = createHash("sha256");
  const names = new Set<string>();
  let world: NamedWorld | undefined;
  let badLine: number | undefined;
  let [number, last] = [0, ""];
  for await (const lines of linesIn(chunks)) {
    for (const next of lines) {
      // Each line is dealt with once the next has come, since the last one is no record.
      const line = last;
      last = next;
      if (number++ === 0) {
        requireHeader(next);
        continue;
      }
      hash.update(`${line}\n`);
      if (number === 2) continue;
      const record = parseLine(line, recordOf);
      if (record && !names.has(record.world)) {
        if (world) yield world;
        names.add(record.world);
        world = [record.world, new Map()];
      }
      if (record && record.world === world?.[0]) world[1].set(record.key, record.text);
      else badLine ??= number - 1;
    }
  }
  if (number === 0) throw new Error(NOT_A_BACKUP);
  const end = parseLine(last, (json) => endSchema.parse(json));
  if (!end) throw new Error("it is cut short: its last line is not the checksum.");
  if (end.sha256 !== hash.digest("hex")) throw new Error("it has been altered or damaged since it was made.");
  if (badLine) throw new Error(`line ${badLine} is not a record.`);
  if (!world) throw new Error("it holds no world.");
  yield world;
}
