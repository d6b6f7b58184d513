/** The embedded store and its disk: a full one, and what stays on it. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { openEmbedded } from "../../server/store/embedded/store.ts";
import { keepTyping } from "../server/store/playing.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, joinAsTeacher } from "../support/players.ts";
import { run, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => joinPath(folder, file))
    .filter((path) => statSync(path).isFile());

describe.skipIf(lacks("prlimit"))("a full disk", () => {
  /** A limit on the size of a process's files fails its writes as a full disk does, and needs no privileges. */
  async function limitFiles(server, bytes) {
    expect((await run("prlimit", ["--pid", server.child.pid, `--fsize=${bytes}:`])).code).toBe(0);
  }

  test("players stay and are told, play goes on by itself, and a restart finds everything", async () => {
    const data = tempFolder();
    const flags = ["--data", data, "--rate-limit", 0, "--tick-ms", 100];
    const server = await startServer(flags);
    const ada = await join(server.url, "Ada");
    const typist = keepTyping(ada, "deposit 1");
    await typist.more(20);

    for (let spell = 0; spell < 2; spell++) {
      // The first limit lets part of a save through, which tears the log. A new log might get round it,
      // so the second lets nothing through.
      const failures = () => server.stdout.split("The store failed").length;
      const before = failures();
      const log = filesUnder(joinPath(data, "world-town")).find((path) => path.endsWith(".log"));
      await limitFiles(server, statSync(log).size + 100);
      await expect.poll(failures).toBeGreaterThan(before);
      await limitFiles(server, 0);
      await ada.hears(/cannot save just now/);
      await expect.poll(server.health).toBe(503);
      await expect(openEmbedded(data)).rejects.toThrow("in use");

      await limitFiles(server, "unlimited");
      await ada.hears(/can save again/);
      await typist.more(20);
      await expect.poll(server.health).toBe(200);
    }

    await typist.stop();
    await server.kill();
    expect(server.stdout).not.toContain("lost saved moves");
    const again = await startServer(flags);
    expect((await join(again.url, "Ada")).state.garden.zuckerdollars).toBe(5 + typist.answered);
  });

  test("a server that is killed while the disk is full loses nothing that it answered", async () => {
    const flags = ["--data", tempFolder(), "--tick-ms", 0];
    const server = await startServer(flags);
    const ada = await join(server.url, "Ada");
    await ada.type("deposit 10");
    await limitFiles(server, 0);
    ada.socket.send(JSON.stringify({ id: 99, line: "deposit 100" }));
    await ada.hears(/cannot save just now/);
    await server.kill();
    expect(ada.frames.some((frame) => frame.id === 99)).toBe(false);
    const again = await startServer(flags);
    expect((await join(again.url, "Ada")).state.garden.zuckerdollars).toBe(15);
  });
});

describe("an erased student", () => {
  const filesNaming = (folder, name) => filesUnder(folder).filter((path) => readFileSync(path).includes(name));

  test.each([0, 1, 5])("is in none of the folder's files, after %i restarts", async (restarts) => {
    let server = await startDrivenServer();
    const { folder } = server;
    for (let visit = 0; ; visit++) {
      await (await join(server.url, "Wilhelmina")).type("chat hello", "farm start");
      await (await join(server.url, "Bartholomew")).type("chat hello Wilhelmina");
      if (visit === restarts) break;
      await server.stop();
      server = await startDrivenServer([], folder);
    }
    expect(filesNaming(folder, "Wilhelmina")).not.toEqual([]);
    const teacher = await joinAsTeacher(server.url);
    expect((await teacher.type("remove Wilhelmina", "yes")).ok).toBe(true);
    expect(filesNaming(folder, "Wilhelmina")).toEqual([]);
    expect(filesNaming(folder, "Bartholomew")).not.toEqual([]);
  });
});
