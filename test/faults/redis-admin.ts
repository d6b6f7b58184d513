import { Redis } from "ioredis";
import { onTestFinished } from "vitest";

export const LEASE_KEY = "zuckerville:{town}:lease";

/** The test's own client for a Redis that it started. It waits out a restart. */
export function adminOf({ url }) {
  const admin = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 50 });
  onTestFinished(() => admin.disconnect());
  return admin.on("error", () => undefined);
}

/** A record of the world "town", as Redis has it now. */
export async function storedRecord(admin, key) {
  return JSON.parse(await admin.hget("zuckerville:{town}:records", key));
}
