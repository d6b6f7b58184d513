import { JOBS } from "../../../commons/slots/jobs.ts";
import { FEED, HAGGLE } from "./chores.ts";
import { SEASONS } from "./seasons.ts";
import { BOXES, CHICKENS, LEASE } from "./sums.ts";

export const FARM_JOBS = JOBS.add(HAGGLE, FEED, BOXES, LEASE, CHICKENS, SEASONS);
