/** Sending rows as a file that a spreadsheet opens. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { stringify, type Options } from "csv-stringify/sync";
import type { Row } from "../../world/features/scores/sheet.ts";
import { HttpRefusal, queryOf } from "./requests.ts";

const CHUNK_ROWS = 500;

function dialect(delimiter: string, decimalMark: string): Options {
  return {
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    cast: {
      // The minus of a debt starts no formula.
      number: (number) => ({ value: String(number).replace(".", decimalMark), escape_formulas: false }),
      // Quotes are CSV's only way to say that 007 is text. LibreOffice splits at any of these three unless told not to.
      string: (value) => ({ value, quoted: /^[\d.][\d.:/e+ -]*$|[,;\t]/i.test(value) }),
    },
  };
}

const DIALECTS = new Map([
  ["comma", dialect(",", ".")],
  ["semicolon", dialect(";", ",")],
]);

export function dialectOf(request: IncomingMessage): Options {
  const chosen = DIALECTS.get(queryOf(request).get("sep")?.toLowerCase() || "comma");
  if (!chosen) throw new HttpRefusal(400, "sep is comma or semicolon, as in: ?sep=semicolon");
  return chosen;
}

/** Pauses between chunks, so that a long history does not hold up play. */
async function* csvText(rows: Iterable<Row>, options: Options): AsyncGenerator<string> {
  // Without a BOM, Excel reads UTF-8 as the local code page and garbles accented names.
  yield "\uFEFF";
  const chunk: Row[] = [];
  for (const row of rows) {
    if (chunk.push(row) < CHUNK_ROWS) continue;
    yield stringify(chunk.splice(0), options);
    await setImmediate();
  }
  yield stringify(chunk, options);
}

export function sendCsv(response: ServerResponse, file: string, rows: Iterable<Row>, options: Options): Promise<void> {
  response.writeHead(200, {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${file}"`,
    "cache-control": "no-store",
  });
  return pipeline(csvText(rows, options), response);
}
