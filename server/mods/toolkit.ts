/** What a mod's default export is handed. It is public, so it only ever grows. */
import { z } from "zod";
import { parseCount } from "../../shared/amounts.ts";
import { Refusal } from "../../shared/refusal.ts";
import { counted, listed } from "../../shared/text.ts";
import { otherPlayer } from "../world/core/line/arguments.ts";
import { placeOf, findPlace } from "../world/core/places.ts";
import { listRecord, playerRecord, worldRecord, type Table } from "../world/core/records/table.ts";
import { sendChatter } from "../world/commons/talk/chatter.ts";
import { seenDeeds } from "../world/commons/talk/seen-deeds.ts";
import { notify } from "../world/commons/news/mail.ts";
import { report } from "../world/commons/news/news.ts";
import { finishRun } from "../world/commons/scores/history.ts";
import { isAllowed } from "../world/commons/switches/switches.ts";
import { mayRead, publish } from "../world/commons/talk/public-text.ts";
import { SLOTS } from "./slots.ts";

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * No compiler has checked a mod, so each of its writes really makes the trip through JSON, which a date or a NaN
 * does not survive. Its records are frozen, so that assigning to one is an error and not a change that is never saved.
 */
function withFrozenRecords<T extends Table>(table: T): T {
  const parse = table.parse.bind(table);
  table.parse = (value) => deepFreeze(parse(value));
  table.check = (record) => {
    const loaded = table.parse(JSON.parse(JSON.stringify(record)));
    if (typeof loaded !== "object" || loaded === null) throw new Error("a record must be an object");
    // It is what the schema made of it that will be stored, so that must load too.
    table.parse(JSON.parse(JSON.stringify(loaded)));
    return loaded;
  };
  return table;
}

export const TOOLKIT = {
  z,
  Refusal,
  playerRecord: ((schema, options) => withFrozenRecords(playerRecord(schema, options))) as typeof playerRecord,
  worldRecord: ((schema, options) => withFrozenRecords(worldRecord(schema, options))) as typeof worldRecord,
  listRecord: ((schema, options) => withFrozenRecords(listRecord(schema, options))) as typeof listRecord,
  counted,
  listed,
  parseCount,
  otherPlayer,
  placeOf,
  notify,
  sendChatter,
  report,
  finishRun,
  findPlace,
  isAllowed,
  publish,
  mayRead,
  seenDeeds,
  ...SLOTS,
};

export type Toolkit = typeof TOOLKIT;
