/** Spreadsheets are read on a worker, since a wide gradebook takes long enough to make a tick late. */
import { Refusal } from "../../../shared/refusal.ts";
import { DESK } from "../../world/core/reader.ts";
import { HttpRefusal } from "../http/requests.ts";
import type { RunningWorld } from "../running-world.ts";
import type { Jobs, Outcome } from "./sheet-work.ts";

const WORK = { file: "dist/server/gateway/desk/sheet-work.js", name: "work" };

export async function offThread<Job extends keyof Jobs>(
  { engine, services }: RunningWorld,
  job: Job,
  ...given: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const asker = { world: engine, lane: DESK };
  const outcome = (await services.workers.run(WORK, [job, ...given], asker)) as Outcome<Awaited<ReturnType<Jobs[Job]>>>;
  if ("refused" in outcome) throw new Refusal(outcome.refused.code, ...outcome.refused.lines);
  return outcome.value;
}

/** Turns a refusal that is about the file that was sent into status 400. */
export function blameFile(error: unknown): never {
  const isTheFiles = error instanceof Refusal && (error.code === "malformed" || error.code === "over_limit");
  throw isTheFiles ? new HttpRefusal(400, error.lines.join("\n")) : error;
}
