import { Counter, Gauge, Histogram, Registry } from "prom-client";

const TIME_ONE_IN = 16;
const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5];

/** One server's figures. None has a label, so no player's or world's name can reach `/metrics`. */
export class Metrics {
  readonly registry = new Registry();
  readonly connections = new Gauge(this.#named("connections", "Open WebSockets."));
  readonly players = new Gauge(this.#named("players", "Players signed in to the worlds that this server runs."));
  readonly worlds = new Gauge(this.#named("worlds", "Worlds that this server runs."));
  readonly damagedWorlds = new Gauge(this.#named("damaged_worlds", "Worlds that are set aside until a restore."));
  readonly commands = new Counter(this.#named("commands_total", "Commands run."));
  readonly ticks = new Counter(this.#named("ticks_total", "Ticks run."));
  readonly missedTicks = new Counter(this.#named("missed_ticks_total", "Ticks skipped after a stall."));
  readonly storeErrors = new Counter(this.#named("store_errors_total", "Calls to the store that failed."));
  readonly replySeconds = this.#histogram(
    "reply_seconds",
    `From a command's arrival to its saved reply, for one in ${TIME_ONE_IN}.`,
  );
  readonly batchSeconds = this.#histogram("batch_seconds", "Time taken to save a batch.");
  readonly tickLagSeconds = this.#histogram("tick_lag_seconds", "How long after its deadline a tick ran.");

  #untimed = 0;

  /** Whether to time the next command. A histogram is too slow to be given every one. */
  timesNext(): boolean {
    return this.#untimed++ % TIME_ONE_IN === 0;
  }

  #named(name: string, help: string) {
    return { name: `zuckerville_${name}`, help, registers: [this.registry] };
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ ...this.#named(name, help), buckets });
  }
}
