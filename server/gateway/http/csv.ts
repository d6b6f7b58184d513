import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { stringify, type Options } from "csv-stringify/sync";
import { Refusal } from "../../../shared/refusal.ts";
import { daysSheet } from "../../world/games/farm/history.ts";
import { scoresSheet, type Row } from "../../world/features/scores/sheet.ts";
import { checkTeacherKey, type RunningWorld } from "../running-world.ts";
import { clientOf } from "../client.ts";

const SHEETS = { "scores.csv": scoresSheet, "days.csv": daysSheet };
const CHUNK_ROWS = 500;

const FOR_SPREADSHEETS: Options = { record_delimiter: "windows", escape_formulas: true };

/** Pauses between chunks, so that a long history does not hold up play. */
async function* csvText(rows: Iterable<Row>): AsyncGenerator<string> {
  // Without a BOM, Excel reads UTF-8 as the local code page and garbles accented names.
  yield "\uFEFF";
  const chunk: Row[] = [];
  for (const row of rows) {
    if (chunk.push(row) < CHUNK_ROWS) continue;
    yield stringify(chunk.splice(0), FOR_SPREADSHEETS);
    await setImmediate();
  }
  yield stringify(chunk, FOR_SPREADSHEETS);
}

/** Throws a `Refusal` before sending anything if the key is wrong or the store is away. */
export async function serveCsv(
  running: RunningWorld,
  file: keyof typeof SHEETS,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const needsKey = `This needs the teacher key, in a header: curl -H "Authorization: Bearer KEY" -O URL`;
  const [, bearer] = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "") ?? [];
  if (bearer === undefined) throw new Refusal("wrong_key", needsKey);
  const who = { world: running.name, name: "/csv", client: clientOf(request) };
  // Node reads a header's bytes as Latin-1, and curl sends an accented key as UTF-8.
  await checkTeacherKey(running, Buffer.from(bearer, "latin1").toString(), who, needsKey);
  const rows = await running.engine.read(SHEETS[file]);
  response.writeHead(200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${running.name}-${file}"`,
    "cache-control": "no-store",
  });
  await pipeline(csvText(rows), response);
}
