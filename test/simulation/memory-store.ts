import { CANDIDATE_MS } from "../../server/store/port.ts";

export const EMPTY = { incarnation: "", batch: -1, lease: undefined, records: new Map() };

/** One world, kept as server/store/port.ts says. Each call takes effect at once; `StoreLink` adds the distance. */
export class MemoryStore {
  /** Replaced, never changed, so a test can keep one and put it back as a rollback. */
  state = EMPTY;
  /** Called with the lease and the batch, once a batch has changed the records. */
  onWritten = () => undefined;
  #timeline;
  #candidates = new Map();

  constructor(timeline) {
    this.#timeline = timeline;
  }

  record(key) {
    return JSON.parse(this.state.records.get(key) ?? "null");
  }

  watch(me) {
    const { nowMs } = this.#timeline;
    if (me) this.#candidates.set(me.address, { ...me, untilMs: nowMs + CANDIDATE_MS });
    const { incarnation, batch } = this.state;
    const candidates = [...this.#candidates.values()].filter(({ untilMs }) => untilMs > nowMs);
    return { incarnation, batch: Math.max(0, batch), holder: this.#holder(), candidates };
  }

  claim(lease, previous) {
    if (this.state.incarnation !== lease.token) {
      if (this.state.incarnation !== previous || this.#holder() !== null) return false;
      this.#change({ incarnation: lease.token, batch: 0 });
    }
    this.#renew(lease);
    return true;
  }

  exists() {
    return this.state.records.size > 0;
  }

  read() {
    return new Map(this.state.records);
  }

  write(lease, batch) {
    const { incarnation, batch: stored } = this.state;
    if (incarnation !== "" && incarnation !== lease.token) return "lost";
    this.#renew(lease);
    if (batch.number <= stored) return "saved";
    if (batch.number > stored + 1 && !batch.whole) return "behind";
    const onlyRenews = batch.changes.size === 0 && !batch.whole;
    const records = onlyRenews ? this.state.records : new Map(batch.whole ? [] : this.state.records);
    for (const [key, value] of batch.changes) {
      if (value === null) records.delete(key);
      else records.set(key, value);
    }
    this.#change({ incarnation: lease.token, batch: batch.number, records });
    this.onWritten(lease, batch);
    return "saved";
  }

  release({ token, address }) {
    if (this.state.lease?.token === token) this.#change({ lease: undefined });
    this.#candidates.delete(address);
  }

  #holder() {
    const { lease } = this.state;
    return lease?.untilMs > this.#timeline.nowMs ? lease.address : null;
  }

  #renew(lease) {
    this.#change({ lease: { ...lease, untilMs: this.#timeline.nowMs + lease.ms } });
  }

  #change(fields) {
    this.state = { ...this.state, ...fields };
  }
}
