/** A thread that reads one class list. */
import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "../../../shared/refusal.ts";
import { readRoster, type Roster } from "../../../shared/roster/index.ts";

export type Reading = { roster: Roster } | { refused: Pick<Refusal, "code" | "lines"> };

function read(bytes: Uint8Array): Reading {
  try {
    return { roster: readRoster(bytes) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { code: error.code, lines: error.lines } };
    throw error;
  }
}

parentPort?.postMessage(read(workerData as Uint8Array), []);
