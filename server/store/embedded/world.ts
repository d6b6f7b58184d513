import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import type { EmbeddedRecords } from "./records.ts";
import {
  CANDIDATE_MS,
  type Batch,
  type Candidate,
  type Lease,
  type Ownership,
  type WorldStore,
  type Written,
} from "../port.ts";

/** Who may write one world. The folder's lock shuts out other processes, so none of this need outlive this one. */
export class EmbeddedWorld implements WorldStore {
  readonly #records: EmbeddedRecords;
  readonly #oneAtATime = pLimit(1);
  readonly #candidates = new Map<string, { load: number; untilMs: number }>();
  #incarnation = "";
  #batch = 0;
  #lease: { address: string; untilMs: number } | undefined;
  #closed = false;

  constructor(records: EmbeddedRecords) {
    this.#records = records;
  }

  watch(me?: Candidate): Promise<Ownership> {
    const nowMs = performance.now();
    if (me) this.#candidates.set(me.address, { load: me.load, untilMs: nowMs + CANDIDATE_MS });
    const candidates = [...this.#candidates]
      .filter(([, { untilMs }]) => untilMs > nowMs)
      .map(([address, { load }]) => ({ address, load }));
    const holder = this.#holder();
    return Promise.resolve({ incarnation: this.#incarnation, batch: this.#batch, holder, candidates });
  }

  claim(lease: Lease, previous: string): Promise<boolean> {
    return this.#inTurn(() => {
      if (this.#incarnation !== lease.token) {
        if (this.#incarnation !== previous || this.#holder() !== null) return false;
        this.#incarnation = lease.token;
        this.#batch = 0;
      }
      this.#renew(lease);
      return true;
    });
  }

  exists(): Promise<boolean> {
    return Promise.resolve(this.#records.exist());
  }

  read(): Promise<Map<string, string>> {
    return this.#inTurn(async () => {
      const records = await this.#records.read();
      // An open database costs memory and files, and only an owner will write to it.
      if (!this.#lease) await this.#records.close();
      return records;
    });
  }

  write(lease: Lease, batch: Batch): Promise<Written> {
    return this.#inTurn(async () => {
      if (this.#incarnation !== lease.token && this.#incarnation !== "") return "lost";
      const written = batch.number > this.#batch ? await this.#apply(lease, batch) : "saved";
      if (written === "lost") [this.#incarnation, this.#lease] = [randomUUID(), undefined];
      else this.#renew(lease);
      return written;
    });
  }

  release(lease: Lease): Promise<void> {
    return this.#inTurn(async () => {
      this.#candidates.delete(lease.address);
      if (this.#incarnation !== lease.token) return;
      this.#lease = undefined;
      await this.#records.close();
    });
  }

  erase(lease: Lease): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.#incarnation !== lease.token) return false;
      await this.#records.erase();
      [this.#incarnation, this.#batch, this.#lease] = ["", 0, undefined];
      return true;
    });
  }

  close(): Promise<void> {
    return this.#oneAtATime(() => {
      this.#closed = true;
      return this.#records.close();
    });
  }

  #inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#oneAtATime(() => {
      if (this.#closed) throw new Error("The store is closed.");
      return work();
    });
  }

  async #apply(lease: Lease, batch: Batch): Promise<Written> {
    const isNext = this.#incarnation === lease.token && batch.number === this.#batch + 1;
    if (!isNext && !batch.whole) return "behind";
    const onlyRenews = batch.changes.size === 0 && !batch.whole;
    const written = onlyRenews ? "saved" : await this.#records.save(batch);
    if (written !== "saved") return written;
    this.#incarnation = lease.token;
    this.#batch = batch.number;
    return "saved";
  }

  #holder(): string | null {
    return this.#lease && this.#lease.untilMs > performance.now() ? this.#lease.address : null;
  }

  #renew({ address, ms }: Lease): void {
    this.#lease = { address, untilMs: performance.now() + ms };
  }
}
