import { JOBS } from "../../../commons/slots/jobs.ts";
import { FEED, HAGGLE } from "./chores.ts";
import { SEASONS } from "./seasons.ts";
import { BASKETS, BOXES, CHICKENS, LEASE } from "./sums.ts";

export const FARM_JOBS = JOBS.add(HAGGLE, FEED, BOXES, LEASE, BASKETS, CHICKENS, SEASONS);
