import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { join } from "../support/players.ts";
import { launch, ROOT, startServer } from "../support/processes.ts";

const wscat = (url, lines) =>
  launch(process.execPath, [
    joinPath(ROOT, "node_modules/wscat/bin/wscat"),
    "-c",
    url,
    ...lines.flatMap((line) => ["-x", line]),
    "-w",
    60,
  ]);

test("real wscat signs in, plays, talks and hears its harvest", async () => {
  const { url } = await startServer(["--tick-ms", 20]);
  const bob = await join(url, "Bob");
  const ada = wscat(url, ["Ada", "secret1", "buy 2 seeds", "plant", "say hello from wscat"]);
  await ada.waitFor(
    /You bought 2 seeds\.[^]*Planted a seed\.[^]*(You harvested a beautiful flower\.\n){2}\[\d+ \$3\] Command: /,
  );
  expect((await bob.event("talk")).text).toBe("Ada says: hello from wscat");
});

test("real wscat shows why it was turned away", async () => {
  const visitor = wscat(`${(await startServer()).url}/w/nowhere`, ["Ada"]);
  await visitor.exited;
  expect(visitor.stdout).toMatch(/no such world or table/);
});
