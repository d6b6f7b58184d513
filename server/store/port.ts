/** What the engine needs of a store. Records are opaque strings, and any call may fail with its outcome unknown. */

export type Records = Map<string, string>;

/** One period of owning a world. */
export interface Lease {
  /** Random and never reused. It is stored with the world, as the id of this incarnation. */
  readonly token: string;
  /** Where other servers can reach the owner. */
  readonly address: string;
  readonly ms: number;
}

/** A server that is able to run a world. */
export interface Candidate {
  readonly address: string;
  /** How many worlds it runs now. */
  readonly load: number;
}

export interface Ownership {
  /** The token of the latest owner, alive or not. Empty when the store holds no such world. */
  readonly incarnation: string;
  /** The latest owner's last batch. A living owner keeps raising it. */
  readonly batch: number;
  /** The address on the lease, or null when no lease is held. */
  readonly holder: string | null;
  /** The servers that have called `watch` in the last few seconds. */
  readonly candidates: readonly Candidate[];
}

export const CANDIDATE_MS = 3000;

export interface Batch {
  /** From 1 for each lease. */
  readonly number: number;
  /** Null deletes a record. An empty batch only renews the lease. */
  readonly changes: ReadonlyMap<string, string | null>;
  /** The changes are the whole world, and replace whatever is stored. */
  readonly whole?: boolean;
  /** Somebody was erased, so older copies of records should leave the disk if the store can see to that. */
  readonly purge?: boolean;
}

/**
 * - `saved`: now, or when this batch was sent before. The lease is renewed.
 * - `behind`: the store has lost earlier batches. Nothing was written; send the whole world.
 * - `lost`: the world has had another owner since. Nothing was written.
 */
export type Written = "saved" | "behind" | "lost";

export interface WorldStore {
  /** Says who owns the world, and puts `me` among its candidates. */
  watch(me?: Candidate): Promise<Ownership>;
  /**
   * Wins only if no lease is held and the incarnation is still `previous`, so a delayed claim cannot.
   * Claiming a lease that has already won renews it.
   */
  claim(lease: Lease, previous: string): Promise<boolean>;
  /** Whether any of the world is stored, sound or not. */
  exists(): Promise<boolean>;
  /** Every record, as of one moment. */
  read(): Promise<Records>;
  write(lease: Lease, batch: Batch): Promise<Written>;
  /** Ends the lease early, if it is still this one. */
  release(lease: Lease): Promise<void>;
  /** Deletes the world and ends the lease. False if the lease is not the world's. */
  erase(lease: Lease): Promise<boolean>;
}

export interface Store {
  /** Where the data is, for people. It holds no password. */
  readonly description: string;
  /** What whoever runs it should see to, each as a sentence. */
  warnings(): Promise<string[]>;
  /** If the store says that it is set up to lose what it has confirmed: how, and the command that mends it. */
  riskOfLoss(): Promise<string | undefined>;
  worldNames(): Promise<string[]>;
  world(name: string): WorldStore;
  close(): Promise<void>;
}

/** Stored data that cannot be opened. Trying again will not help. */
export class DamagedError extends Error {}

/** World names go into keys, file names and addresses, so they are kept plain. */
export const WORLD_NAME = /^[a-z0-9][a-z0-9_-]{0,39}$/;
