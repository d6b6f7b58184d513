/** The worlds that a store holds: served, listed and erased. */
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { erase, listWorlds } from "../../../server/cli/worlds.ts";
import { IDLE_MS } from "../../../server/engine/ownership/lease-keeper.ts";
import { adminOf } from "../../faults/redis-admin.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher, JsonPlayer } from "../../support/players.ts";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { refusal, runServer } from "../store/playing.ts";
import { STORES } from "../store/stores.ts";

async function storeWithOak(create) {
  const store = await create();
  const server = await startServer([...store, "--world", "oak", "--teacher-key", "oak-secret", "--join-code", "acorn"]);
  await join(server.url, "Ada", { code: "acorn" });
  await server.kill("SIGTERM");
  return store;
}

const flagsOf = ([flag, place], more) => ({ [flag.slice(2)]: place, ...more });
const eraseAtOnce = (store, ...world) => erase(flagsOf(store, { world, yes: true }));

for (const { name, skip, create } of STORES) {
  describe.skipIf(skip)(`on the ${name} store`, () => {
    test("a world that is found is served at its own address, with its own key and code", async () => {
      const store = await storeWithOak(create);
      const server = await startServer([...store, "--join-code", "tulip"]);
      await server.waitFor(/wscat -c \S+\/w\/town\n[^]*wscat -c \S+\/w\/oak\n/);
      await join(server.url, "Bob", { code: "tulip" });
      const cy = await join(`${server.url}/w/oak`, "Cy", { code: "acorn" });
      expect((await cy.type("teacher", TEACHER_KEY)).code).toBe("wrong_key");
      expect((await cy.type("oak-secret", "roster")).text).toContain("Ada");
      await expect(eraseAtOnce(store, "oak")).rejects.toThrow(/running the world "oak"|in use by another Zuckerville/);
    });

    test.each(["--mod", "--town"])("a fault in %s leaves nothing behind", async (flag) => {
      const store = await create();
      const { code, stderr } = await runServer([...store, "--port", 0, flag, "missing.file"]);
      expect([code, stderr]).toEqual([1, expect.stringContaining("missing.file")]);
      if (store[0] === "--data") expect(readdirSync(store[1])).toEqual([]);
      else expect(await adminOf({ url: store[1] }).dbsize()).toBe(0);
    });

    test("worlds lists it, and erase deletes it only for a yes", async () => {
      const store = await storeWithOak(create);
      const answer = (input) => runServer(["erase", "--world", "oak", ...store], { input });
      expect((await answer("")).stderr).toContain("nothing was erased");
      await expect(eraseAtOnce(store, "oak", "ash")).rejects.toThrow('there is no world "ash"');
      expect((await runServer(["worlds", ...store])).stdout).toMatch(/^1 world in .*\n *oak +1 account, day 1\n$/);

      const erased = await answer("Yes\r\n");
      expect([erased.stderr, erased.stdout]).toEqual([
        expect.stringMatching(/^Erase "oak" \(1 account, day 1\) from .*, for good\?/),
        expect.stringMatching(/^Erased "oak"/),
      ]);
      if (store[0] === "--data") expect(readdirSync(store[1])).toEqual(["zuckerville-lock"]);
      else expect(await adminOf({ url: store[1] }).dbsize()).toBe(0);
    });
  });
}

test("erase takes no world from a server's variable", async () => {
  const said = await refusal(["erase", "--yes", "--data", tempFolder()], { env: { ZUCKERVILLE_WORLD: "oak" } });
  expect(said).toContain("Name the world to erase");
});

const redis = STORES.find(({ name }) => name === "Redis");

test.skipIf(redis.skip)("a found world that is erased beside a running server is not made again", async () => {
  const store = await storeWithOak(redis.create);
  const server = await startServer(store);
  await eraseAtOnce(store, "oak");
  const late = new JsonPlayer(`${server.url}/w/oak`);
  await late.closed;
  expect(late.frames.at(-1).text).toContain("has been erased");
  expect([await server.health(), (await listWorlds(flagsOf(store))).includes("oak")]).toEqual([200, false]);
});

test("what a teacher set outlasts the world being let go, whatever the flags say", async () => {
  const server = await startDrivenServer(["--world", "elm,oak", "--join-code", "tulip", "--tick-ms", 50]);
  const teacher = await joinAsTeacher(`${server.url}/w/oak`, "Teach", { code: "tulip" });
  await teacher.type("code daisy", "pace 2000", "quit");
  await teacher.closed;
  const worlds = async () => /^zuckerville_worlds (\d+)/m.exec(await (await fetch(`${server.http}/metrics`)).text())[1];
  await expect.poll(() => server.advance(IDLE_MS).then(worlds)).toBe("1");
  expect((await join(`${server.url}/w/oak`, "Ada", { code: "daisy" })).state.clock.tickMs).toBe(2000);
});

test("a new key and code reach each of many worlds, though nobody visits them", async () => {
  const worlds = Array.from({ length: 12 }, (_, index) => `class${index}`).join(",");
  const folder = tempFolder();
  await (await startDrivenServer(["--world", worlds], folder)).stop();
  const server = await startDrivenServer(
    ["--world", worlds, "--teacher-key", "a-new-key", "--join-code", "tulip"],
    folder,
  );
  const opened = () => server.logs.filter((line) => line.includes("now runs the world")).length;
  await expect.poll(() => server.advance(400).then(opened), { interval: 5 }).toBe(12);
  await server.stop();
  const { url } = await startDrivenServer([], folder);
  expect((await (await connect(`${url}/w/class11`)).type("Ada")).ask).toBe("code");
  expect((await (await join(`${url}/w/class11`, "Bob", { code: "tulip" })).type("teacher", "a-new-key")).ok).toBe(true);
});
