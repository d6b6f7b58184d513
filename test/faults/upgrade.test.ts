/** A world in format 1 meets this release. */
import { describe, expect, test } from "vitest";
import { restore } from "../../server/cli/backup/restore.ts";
import { FORMAT, FORMAT_KEY } from "../../server/store/format.ts";
import { releasedBackup } from "../server/store/backups.ts";
import { readWorld, STORES } from "../server/store/stores.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { launch, SERVER, TEACHER_KEY } from "../support/processes.ts";
import { adminOf, LEASE_KEY } from "./redis-admin.ts";

const DIE = ["--import", new URL("die-at-write.mjs", import.meta.url).href];

/** Starts a server and stops it once it is open. Resolves false if it died first. */
async function openOnce(store, dieAt) {
  const server = launch(process.execPath, [...DIE, SERVER, "--port", 0, "--teacher-key", TEACHER_KEY, ...store], {
    env: { DIE_AT: dieAt },
  });
  const opened = await server.waitFor(/Zuckerville is open/).catch(() => undefined);
  await server.kill();
  // The lease would lapse by itself, in 5 seconds.
  if (store[0] === "--redis") await adminOf({ url: store[1] }).del(LEASE_KEY);
  return opened !== undefined;
}

/** The same with no process, since nothing need die. Resolves with whether it upgraded the world. */
async function upgradesInProcess(flags) {
  const server = await startDrivenServer(flags);
  await server.stop();
  return server.logs.join().includes("Upgraded");
}

for (const { name, skip, create } of STORES) {
  describe.skipIf(skip)(`on the ${name} store`, () => {
    test("kill -9 at each write of the upgrade: the world opens whole, upgraded exactly once", async () => {
      const store = await create();
      const stored = () => readWorld(store, "town");
      const putBack = () => restore(releasedBackup("format-1"), { [store[0].slice(2)]: store[1] });
      await putBack();
      const old = await stored();
      expect(await upgradesInProcess(store)).toBe(true);
      const upgraded = await stored();
      expect([old.get(FORMAT_KEY), upgraded.get(FORMAT_KEY)]).toEqual(["1", String(FORMAT)]);

      const left = new Set();
      for (let dieAt = 1; ; dieAt++) {
        await putBack();
        if (await openOnce(store, dieAt)) break;
        const found = await stored();
        const isOld = found.get(FORMAT_KEY) === "1";
        left.add(isOld ? "old" : "upgraded");
        expect(found).toEqual(isOld ? old : upgraded);
        expect(await upgradesInProcess(store)).toBe(isOld);
        expect(await stored()).toEqual(upgraded);
      }
      expect([...left]).toEqual(["old", "upgraded"]);
    });
  });
}
