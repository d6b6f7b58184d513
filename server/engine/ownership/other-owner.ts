import { setMaxListeners } from "node:events";
import type { Ownership } from "../../store/port.ts";
import type { Services } from "../services.ts";

/** A living owner writes at least every second, so one that has been silent for this long is sent no new players. */
const SILENT_MS = 3000;
/** A load balancer sends nobody to an unhealthy server, so only time can give it another try. */
const UNREACHABLE_MS = 30_000;

export interface RemoteRoute {
  readonly address: string;
  /** Aborted when that server loses the world. */
  readonly moved: AbortSignal;
}

/** What a standby knows of the server that runs a world. */
export class OtherOwner {
  readonly #services: Services;
  #known: { incarnation: string; batch: number; highest: number; moved: AbortController } | undefined;
  #holder: string | null = null;
  #aliveMs = -Infinity;
  #unreachableMs = -Infinity;

  constructor(services: Services) {
    this.#services = services;
  }

  get isKnown(): boolean {
    return this.#known !== undefined;
  }

  /** Undefined unless the owner has been seen to write lately: a lease outlives a crash by a few seconds. */
  get route(): RemoteRoute | undefined {
    if (!this.#known || !this.#holder || this.#services.clock.now() - this.#aliveMs >= SILENT_MS) return undefined;
    return { address: this.#holder, moved: this.#known.moved.signal };
  }

  /** The owner is alive, but lately did not answer at its address. */
  get isUnreachable(): boolean {
    return this.#services.clock.now() - this.#unreachableMs < UNREACHABLE_MS;
  }

  reached(reached: boolean): void {
    const { clock, log } = this.#services;
    if (!reached && !this.isUnreachable) {
      log.error({ owner: this.#holder }, "The world's owner does not answer at its address. Check its --advertise.");
    }
    this.#unreachableMs = reached ? -Infinity : clock.now();
  }

  /** `assumeAlive` takes an owner that is seen for the first time to be alive, without waiting for it to write. */
  follow({ incarnation, batch, holder }: Ownership, assumeAlive: boolean): "rolled back" | "in order" {
    const { clock, log } = this.#services;
    this.#holder = holder;
    if (this.#known && incarnation !== "" && incarnation !== this.#known.incarnation) this.forget();
    if (!this.#known) {
      if (holder === null) return "in order";
      log.info({ owner: holder }, "Another server holds this world's lease. Waiting to take over when it lapses.");
      this.#known = { incarnation, batch, highest: batch, moved: new AbortController() };
      if (assumeAlive) this.#aliveMs = clock.now();
      // Every proxied connection listens.
      setMaxListeners(0, this.#known.moved.signal);
    }
    const { batch: before, highest } = this.#known;
    this.#known.batch = batch;
    this.#known.highest = Math.max(highest, batch);
    if (batch > before) this.#aliveMs = clock.now();
    // An owner's batch numbers only rise, so any change to below the highest seen means that the store lost data.
    return batch !== before && batch < highest ? "rolled back" : "in order";
  }

  forget(): void {
    this.#known?.moved.abort();
    this.#known = undefined;
    this.#unreachableMs = -Infinity;
  }
}
