/** Sending rows as a file that a spreadsheet opens. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { stringify, type Options } from "csv-stringify/sync";
import type { Row } from "../../world/core/inputs/queries.ts";
import { HttpRefusal, queryOf } from "./requests.ts";

const CHUNK_ROWS = 500;

const SEPARATORS = new Map([
  ["comma", { delimiter: ",", decimalMark: "." }],
  ["semicolon", { delimiter: ";", decimalMark: "," }],
]);

/** An ID such as 007, 1e5 or 3-4, which a spreadsheet would take for a number or a date. */
const LIKE_A_NUMBER = /^[\d.][\d.:/e+ -]*$/i;

export function dialectOf(request: IncomingMessage): Options {
  const query = queryOf(request);
  const [marks, ids] = [SEPARATORS.get(query.get("sep")?.toLowerCase() || "comma"), query.get("ids") || "plain"];
  if (!marks) throw new HttpRefusal(400, "sep is comma or semicolon, as in: ?sep=semicolon");
  if (ids !== "plain" && ids !== "formula") throw new HttpRefusal(400, "ids is plain or formula, as in: ?ids=formula");
  return {
    delimiter: marks.delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    // A cell that comes with options of its own takes many times longer, so most are plain text.
    cast: {
      number(number) {
        const value = String(number).replace(".", marks.decimalMark);
        // The minus of a debt starts no formula.
        return number < 0 ? { value, escape_formulas: false } : value;
      },
      string(value) {
        // LibreOffice splits at any of these three unless it is told not to.
        if (!LIKE_A_NUMBER.test(value)) return /[,;\t]/.test(value) ? { value, quoted: true } : value;
        return ids === "formula" ? { value: `="${value}"`, escape_formulas: false } : { value, quoted: true };
      },
    },
  };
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
