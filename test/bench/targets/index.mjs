/**
 * A target has a `kind`, a `label`, its `protocols`, and `start()`, which gives a server with:
 * `join(index, protocol)` for a signed-in client, `deposit(client, protocol)` for the closed loop's frame and
 * the test of its nth reply, `probe(question)` and `stop()`. Zuckerville's can do more.
 */
import { builds, options } from "../options.mjs";
import { colyseus, installColyseus } from "./colyseus.mjs";
import { echo } from "./echo.mjs";
import { redisVersion } from "./redis.mjs";
import { zuckerville } from "./zuckerville.mjs";

export function chooseTargets() {
  const skipped = [];
  const targets = options.targets.flatMap((kind) => {
    if (kind === "echo") return [echo];
    if (kind.endsWith("redis") && !redisVersion()) {
      if (process.env.ZUCKERVILLE_TEST_ALL) throw new Error("The benchmark needs redis-server on PATH.");
      skipped.push("Redis was skipped: redis-server is not on PATH.");
      return [];
    }
    if (kind.startsWith("colyseus")) {
      if (Number.parseInt(process.versions.node, 10) >= 22) return [colyseus(installColyseus(), kind !== "colyseus")];
      skipped.push(`Colyseus was skipped: it needs Node 22, and this is ${process.version}.`);
      return [];
    }
    return builds.map((build) => zuckerville(kind, build));
  });
  return { targets, skipped: [...new Set(skipped)] };
}
