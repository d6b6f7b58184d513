/** Par for the hidden cases. It is found once for each world, a case at a time, while nobody waits for a thread. */
import { z } from "zod";
import type { SearchRequest } from "../../../../shared/par/request.ts";
import type { Par } from "../../../../shared/workshop/cases.ts";
import type { WorldReader } from "../../core/module.ts";
import { count, listRecord } from "../../core/records/table.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { casesOf } from "./cases.ts";

/** What is kept of a search's result, which is all but its plan. */
export const parSchema = z.object({ days: count, balanceCents: z.int(), won: z.boolean().optional() });
export const PARS = listRecord(parSchema.extend({ key: z.string() }));
const BY_KEY = PARS.index(({ key }) => key);

/** It is the search itself, so a job that has changed gets a new par. */
export const keyOf = (search: SearchRequest) => JSON.stringify(search);

export function storedPar(reader: WorldReader, key: string): Par | undefined {
  const [id] = reader.indexed(BY_KEY, key);
  return id === undefined ? undefined : reader.find(PARS, id);
}

/** The searches that must end before a submission can be marked. */
export function missingPars(reader: WorldReader, job: Job): SearchRequest[] {
  const cases = "assignment" in job ? [] : casesOf(reader, job, true);
  return cases.flatMap(({ par }) => (par && !storedPar(reader, keyOf(par)) ? [par] : []));
}
