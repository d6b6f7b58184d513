/**
 * A backup is JSON Lines: a header, a line for each record, and a last line with a checksum of the rest.
 * The checksum ignores line endings, blank space around lines and a BOM, so a file survives a trip through Windows.
 */
import { createHash } from "node:crypto";
import { z } from "zod";
import { FORMAT, FORMAT_KEY } from "./format.ts";
import { WORLD_NAME } from "./port.ts";

/** Each world's records, by its name. */
export type Worlds = Map<string, Map<string, string>>;

const headerSchema = z.object({ zuckerville: z.literal("backup"), format: z.int().positive() });
const recordSchema = z.object({ world: z.string().regex(WORLD_NAME), key: z.string(), value: z.json() });
const endSchema = z.object({ sha256: z.string() });

function checksum(lines: readonly string[]): string {
  const hash = createHash("sha256");
  for (const line of lines) hash.update(`${line}\n`);
  return hash.digest("hex");
}

function parseLine<T>(line: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(line ?? ""));
  } catch {
    return undefined;
  }
}

export function formatBackup(worlds: Worlds, made: Date): string {
  // A world that has not been upgraded yet stays fit for the release that wrote it.
  const format = Math.max(...[...worlds.values()].map((records) => Number(records.get(FORMAT_KEY) ?? FORMAT)));
  const lines = [JSON.stringify({ zuckerville: "backup", format, made, worlds: [...worlds.keys()] })];
  const byKey = new Intl.Collator("en", { numeric: true });
  for (const [world, records] of worlds) {
    for (const [key, value] of [...records].toSorted(([a], [b]) => byKey.compare(a, b))) {
      lines.push(JSON.stringify({ world, key, value: JSON.parse(value) as unknown }));
    }
  }
  return `${[...lines, JSON.stringify({ sha256: checksum(lines) })].join("\n")}\n`;
}

/** Throws the reason, as the end of a sentence, for any file that is not whole. */
export function parseBackup(text: string): Worlds {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const header = parseLine(lines[0], headerSchema);
  if (!header) throw new Error("it is not a Zuckerville backup.");
  if (header.format > FORMAT) {
    throw new Error(`it is in format ${header.format}, from a newer Zuckerville. This one reads up to ${FORMAT}.`);
  }
  const end = parseLine(lines.pop(), endSchema);
  if (!end) throw new Error("it is cut short: its last line is not the checksum.");
  if (end.sha256 !== checksum(lines)) throw new Error("it has been altered or damaged since it was made.");
  const worlds: Worlds = new Map();
  for (const [index, line] of lines.slice(1).entries()) {
    const record = parseLine(line, recordSchema);
    if (!record) throw new Error(`line ${index + 2} is not a record.`);
    const records = worlds.get(record.world) ?? new Map<string, string>();
    worlds.set(record.world, records.set(record.key, JSON.stringify(record.value)));
  }
  if (worlds.size === 0) throw new Error("it holds no world.");
  return worlds;
}
