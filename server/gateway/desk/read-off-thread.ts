import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packagePath } from "../../../shared/node/package.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Roster } from "../../../shared/roster/index.ts";
import type { Reading } from "./roster-worker.ts";

/** The built file, also when the tests run this one from its source. */
const WORKER = packagePath("dist/server/gateway/desk/roster-worker.js");

const oneAtATime = pLimit(1);

/** As `readRoster`, which takes long enough over a wide gradebook to make a tick late. */
export async function readRosterOffThread(bytes: Uint8Array): Promise<Roster> {
  const [reading] = (await oneAtATime(() => once(new Worker(WORKER, { workerData: bytes }), "message"))) as [Reading];
  if ("roster" in reading) return reading.roster;
  throw new Refusal(reading.refused.code, ...reading.refused.lines);
}
