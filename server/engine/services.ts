import type { Logger } from "pino";
import type { Clock } from "./clock.ts";
import type { Metrics } from "./metrics.ts";
import type { Workers } from "./tasks/workers.ts";

/** What every running part of a server shares. */
export interface Services {
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly workers: Workers;
}
