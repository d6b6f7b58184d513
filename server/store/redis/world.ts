/** One world in Redis. */
import { randomUUID } from "node:crypto";
import type { Result } from "ioredis";
import { FORMAT_KEY } from "../format.ts";
import { CANDIDATE_MS, type Batch, type Lease, type WorldStore, type Written } from "../port.ts";
import type { RedisLink } from "./connect.ts";
import type { LargeBatches } from "./large-batches.ts";

type Arguments = (string | number)[];

declare module "ioredis" {
  interface RedisCommander<Context> {
    watchWorld(keysThenArguments: Arguments): Result<string[], Context>;
    claimWorld(keysThenArguments: Arguments): Result<number, Context>;
    writeBatch(keysThenArguments: Arguments): Result<Written, Context>;
    stagePiece(keysThenArguments: Arguments): Result<Written | "staged", Context>;
    writeStaged(keysThenArguments: Arguments): Result<Written, Context>;
    releaseWorld(keysThenArguments: Arguments): Result<number, Context>;
    eraseWorld(keysThenArguments: Arguments): Result<number, Context>;
  }
}

/** How long Redis keeps the pieces of a batch whose sender has fallen silent. */
const STAGED_MS = 30_000;
/** A larger world is read in pages, so that other worlds' replies do not queue behind it. */
const PAGE_RECORDS = 1000;

function splitAtSpace(text: string): [string, string] {
  const space = text.indexOf(" ");
  return [text.slice(0, space), text.slice(space + 1)];
}

const leaseValue = (lease: Lease) => `${lease.token} ${lease.address}`;
const fence = (lease: Lease): Arguments => [lease.token, leaseValue(lease), lease.ms];
const isRecord = (key: string) => !key.startsWith("@");

function sortChanges({ changes }: Batch): { deletes: string[]; puts: string[] } {
  const deletes: string[] = [];
  const puts: string[] = [];
  for (const [key, value] of changes) {
    if (value === null) deletes.push(key);
    else puts.push(key, value);
  }
  return { deletes, puts };
}

export function redisWorld({ client, fail }: RedisLink, large: LargeBatches, name: string): WorldStore {
  // The braces are a hash tag, which keeps a world's keys on one cluster node.
  const prefix = `zuckerville:{${name}}`;
  const [records, leaseKey, servers] = [`${prefix}:records`, `${prefix}:lease`, `${prefix}:servers`];

  /** Undefined if the world changed meanwhile. */
  async function readInPages(): Promise<Map<string, string> | undefined> {
    const version = async () => (await client.hmget(records, "@incarnation", "@batch")).join();
    const before = await version();
    const keys = (await client.hkeys(records)).filter(isRecord);
    const found = new Map<string, string>();
    for (let start = 0; start < keys.length; start += PAGE_RECORDS) {
      const page = keys.slice(start, start + PAGE_RECORDS);
      const values = await large.inTurn(() => client.hmget(records, ...page));
      for (const [index, key] of page.entries()) if (values[index] !== null) found.set(key, values[index] ?? "");
    }
    return found.size === keys.length && (await version()) === before ? found : undefined;
  }

  async function read(): Promise<Map<string, string>> {
    const { length } = await client.hkeys(records).catch(() => []);
    const paged = length > 2 * PAGE_RECORDS ? await readInPages() : undefined;
    return paged ?? new Map(Object.entries(await client.hgetall(records)).filter(([key]) => isRecord(key)));
  }

  async function write(lease: Lease, batch: Batch): Promise<Written> {
    const { deletes, puts } = sortChanges(batch);
    const head = [...fence(lease), batch.number];
    const pieces = large.piecesFor(puts, batch.whole === true);
    if (!pieces) {
      const all = [records, leaseKey, ...head, batch.whole ? 1 : 0, 0, deletes.length].concat(deletes, puts);
      return client.writeBatch(all).catch((error: unknown) => {
        large.failed(puts);
        throw error;
      });
    }
    // The pieces gather under a key of their own, and one last script moves them all into the world.
    const incoming = `${prefix}:incoming:${randomUUID()}`;
    const keys: Arguments = [records, leaseKey, incoming];
    try {
      for (const piece of pieces) {
        const staged = await large.inTurn(() => client.stagePiece(keys.concat(head, STAGED_MS, piece)));
        if (staged !== "staged") return staged;
      }
      return await client.writeStaged(keys.concat(head, batch.whole ? 1 : 0, puts.length / 2, deletes.length, deletes));
    } finally {
      client.del(incoming).catch(() => undefined);
    }
  }

  return {
    async watch(me) {
      const listing = me ? [me.address, me.load, CANDIDATE_MS] : [];
      const reply = await client.watchWorld([records, leaseKey, servers, ...listing]).catch(fail);
      const [incarnation = "", batch, lease, ...listed] = reply;
      const candidates = listed.map(splitAtSpace).map(([load, address]) => ({ address, load: Number(load) }));
      return { incarnation, batch: Number(batch), holder: lease ? splitAtSpace(lease)[1] : null, candidates };
    },
    async claim(lease, previous) {
      return (await client.claimWorld([records, leaseKey, ...fence(lease), previous]).catch(fail)) === 1;
    },
    async exists() {
      const hasFormat = (await client.hget(records, FORMAT_KEY).catch(fail)) !== null;
      return hasFormat || (await client.hkeys(records).catch(fail)).some(isRecord);
    },
    read: () => read().catch(fail),
    write: (lease, batch) => write(lease, batch).catch(fail),
    async release(lease) {
      await client.releaseWorld([records, leaseKey, servers, leaseValue(lease), lease.address]).catch(fail);
    },
    async erase(lease) {
      return (await client.eraseWorld([records, leaseKey, servers, lease.token]).catch(fail)) === 1;
    },
  };
}
