import { JOBS } from "../../../commons/slots/jobs.ts";
import { LANDSCAPER, TALLY } from "./counters.ts";
import { FLEET, LADDER } from "./races.ts";

export const LAWN_JOBS = JOBS.add(LADDER, TALLY, LANDSCAPER, FLEET);
