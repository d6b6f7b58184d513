/** What server/store/port.ts promises, asked of both stores. */
import { describe, expect, test } from "vitest";
import { batch, newLease, openStore, recordsOf, STORES, takeOver } from "./stores.ts";

const lapsed = (world) => expect.poll(async () => (await world.watch()).holder).toBeNull();

for (const { name, skip, create } of STORES) {
  describe.skipIf(skip)(`the ${name} store`, () => {
    async function empty() {
      const flags = await create();
      const store = await openStore(flags);
      return { flags, store, world: store.world("town") };
    }

    async function owned(ms) {
      const opened = await empty();
      const lease = await takeOver(opened.world, newLease("ws://one", ms));
      expect(await opened.world.write(lease, batch(1, { a: "1", b: "2" }))).toBe("saved");
      return { ...opened, lease };
    }

    describe("records", () => {
      test("a new store is empty, and looking at a world does not create it", async () => {
        const { store, world } = await empty();
        expect(await world.watch()).toEqual({ incarnation: "", batch: 0, holder: null, candidates: [] });
        await world.watch({ address: "ws://one", load: 0 });
        expect(await recordsOf(world)).toEqual({});
        expect(await store.worldNames()).toEqual([]);
        expect(await store.warnings()).toEqual([]);
      });

      test("a batch puts, replaces and deletes", async () => {
        const { world, lease } = await owned();
        await world.write(lease, batch(2, { a: null, b: "3", c: "4", never: null }));
        expect(await recordsOf(world)).toEqual({ b: "3", c: "4" });
      });

      test("values come back as the strings that went in", async () => {
        const { world, lease } = await owned();
        const odd = { a: "[]", b: "9007199254740993", c: "José 李明 🐔", d: "", constructor: "a\r\nb\0" };
        await world.write(lease, batch(2, odd));
        expect(await recordsOf(world)).toEqual(odd);
      });

      test("a batch far past Lua's unpack limit is written, and so are as many deletes", async () => {
        const { world, lease } = await owned();
        const keys = Array.from({ length: 70_001 }, (_, i) => `player:${i}`);
        const puts = new Map(keys.map((key) => [key, `"${key}"`]));
        expect(await world.write(lease, { number: 2, changes: puts, whole: true })).toBe("saved");
        const stored = await world.read();
        expect(stored.size).toBe(keys.length);
        expect(keys.filter((key) => stored.get(key) !== puts.get(key))).toEqual([]);
        const deletes = new Map(keys.slice(1).map((key) => [key, null])).set("last", "1");
        expect(await world.write(lease, { number: 3, changes: deletes })).toBe("saved");
        expect(await recordsOf(world)).toEqual({ "player:0": '"player:0"', last: "1" });
      });

      test("a read never sees half a batch", async () => {
        const { world, lease } = await owned();
        const reads = [];
        for (let number = 2; number < 40; number++) {
          const written = world.write(lease, batch(number, { a: `${number}`, b: `${number + 1}` }));
          reads.push(recordsOf(world));
          await written;
        }
        for (const { a, b } of await Promise.all(reads)) expect(b - a).toBe(1);
      });

      test("records outlive the process that wrote them", async () => {
        const { flags, store, world, lease } = await owned();
        await world.write(lease, batch(2, { a: null, c: "3" }, { purge: true }));
        await store.close();
        const again = await openStore(flags);
        expect(await again.worldNames()).toEqual(["town"]);
        expect(await recordsOf(again.world("town"))).toEqual({ b: "2", c: "3" });
      });

      test("worlds are kept apart, also when one name starts with another", async () => {
        const { store } = await empty();
        const names = ["7", "7-b", "7_b", "7b"];
        for (const each of names) {
          const lease = await takeOver(store.world(each), newLease(`ws://${each}`));
          await store.world(each).write(lease, batch(1, { a: each }, { whole: true }));
          if (each === "7") await store.world(each).release(lease);
        }
        const seven = store.world("7");
        await seven.write(await takeOver(seven), batch(1, { z: "new" }, { whole: true }));
        expect(await store.worldNames()).toEqual(names);
        expect(await recordsOf(seven)).toEqual({ z: "new" });
        for (const each of names.slice(1)) {
          expect(await recordsOf(store.world(each))).toEqual({ a: each });
          expect((await store.world(each).watch()).holder).toBe(`ws://${each}`);
        }
      });
    });

    describe("batch numbers", () => {
      test("a batch that arrives again, however late, changes nothing", async () => {
        const { world, lease } = await owned();
        await world.write(lease, batch(2, { a: "new" }));
        expect(await world.write(lease, batch(2, { a: "new" }))).toBe("saved");
        expect(await world.write(lease, batch(1, { a: "1", b: "2" }))).toBe("saved");
        expect(await world.write(lease, batch(1, { a: "1" }, { whole: true }))).toBe("saved");
        expect(await recordsOf(world)).toEqual({ a: "new", b: "2" });
        expect((await world.watch()).batch).toBe(2);
      });

      test("a gap is answered with behind, and the whole world closes it", async () => {
        const { world, lease } = await owned();
        expect(await world.write(lease, batch(3, { a: "3" }))).toBe("behind");
        expect(await recordsOf(world)).toEqual({ a: "1", b: "2" });
        expect(await world.write(lease, batch(3, { a: "3" }, { whole: true }))).toBe("saved");
        expect(await world.write(lease, batch(4, { c: "4" }))).toBe("saved");
        expect(await recordsOf(world)).toEqual({ a: "3", c: "4" });
      });

      test.each([1, 9])("a store that came back empty is behind at batch %i", async (number) => {
        const { world } = await empty();
        const lease = newLease();
        expect(await world.write(lease, batch(number, { a: "1" }))).toBe("behind");
        expect(await recordsOf(world)).toEqual({});
        expect(await world.write(lease, batch(number, { a: "1" }, { whole: true }))).toBe("saved");
        expect(await world.watch()).toMatchObject({ incarnation: lease.token, batch: number, holder: "ws://one" });
      });

      test("an owner that is told it is behind holds the lease while it writes the world back", async () => {
        const { world } = await empty();
        expect(await world.write(newLease(), batch(9, { a: "1" }))).toBe("behind");
        expect(await world.claim(newLease("ws://two"), "")).toBe(false);
      });

      test("an empty batch counts, so that a standby can see the owner is alive", async () => {
        const { world, lease } = await owned();
        expect(await world.write(lease, batch(2, {}))).toBe("saved");
        expect((await world.watch()).batch).toBe(2);
        expect(await recordsOf(world)).toEqual({ a: "1", b: "2" });
      });
    });

    describe("leases", () => {
      test("of many claims at once, one wins", async () => {
        const { world } = await empty();
        const leases = Array.from({ length: 10 }, (_, i) => newLease(`ws://${i}`));
        const won = await Promise.all(leases.map((lease) => world.claim(lease, "")));
        expect(won.filter(Boolean)).toHaveLength(1);
        expect((await world.watch()).holder).toBe(`ws://${won.indexOf(true)}`);
      });

      test("a held lease refuses a rival", async () => {
        const { world, lease } = await owned();
        expect(await world.claim(newLease("ws://two"), lease.token)).toBe(false);
        expect(await world.watch()).toMatchObject({ incarnation: lease.token, batch: 1, holder: "ws://one" });
      });

      test("a lease with no address, as restore takes, is still held", async () => {
        const { world } = await empty();
        await takeOver(world, newLease(""));
        expect((await world.watch()).holder).toBe("");
      });

      test("a claim that arrives again wins again, and keeps the batch number", async () => {
        const { world, lease } = await owned();
        expect(await world.claim(lease, "")).toBe(true);
        expect((await world.watch()).batch).toBe(1);
      });

      test("after a lapse and a takeover, the old owner is fenced out", async () => {
        const { world, lease } = await owned(50);
        await lapsed(world);
        const next = await takeOver(world, newLease("ws://two"));
        for (const late of [batch(1, { a: "x" }), batch(2, { a: "x" }), batch(2, {}), batch(9, {}, { whole: true })]) {
          expect(await world.write(lease, late)).toBe("lost");
        }
        await world.release(lease);
        expect(await world.watch()).toMatchObject({ incarnation: next.token, batch: 0, holder: "ws://two" });
        expect(await world.write(next, batch(1, { c: "3" }))).toBe("saved");
        expect(await recordsOf(world)).toEqual({ a: "1", b: "2", c: "3" });
      });

      test("the old owner stays out when the next one's lease has ended too", async () => {
        const { world, lease } = await owned(50);
        await lapsed(world);
        await world.release(await takeOver(world));
        expect(await world.write(lease, batch(2, { a: "x" }))).toBe("lost");
        expect(await world.claim(lease, "")).toBe(false);
      });

      test("after a lapse with no takeover, the owner's next write renews the lease", async () => {
        const { world, lease } = await owned(50);
        await lapsed(world);
        expect(await world.write({ ...lease, ms: 60_000 }, batch(2, {}))).toBe("saved");
        expect((await world.watch()).holder).toBe("ws://one");
      });

      test("release frees the world at once, and keeps its records", async () => {
        const { world, lease } = await owned();
        await world.release(lease);
        expect(await world.watch()).toMatchObject({ incarnation: lease.token, holder: null });
        expect(await world.claim(newLease(), lease.token)).toBe(true);
        expect(await recordsOf(world)).toEqual({ a: "1", b: "2" });
      });

      test("a release that follows a write in flight is not undone by it", async () => {
        const { world, lease } = await owned();
        await Promise.all([world.write(lease, batch(2, { a: "2" })), world.release(lease)]);
        expect((await world.watch()).holder).toBeNull();
      });

      test("a delayed claim loses if the world has had an owner since it looked", async () => {
        const { world, lease } = await owned();
        await world.release(lease);
        const between = await takeOver(world);
        await world.release(between);
        expect(await world.claim(newLease(), lease.token)).toBe(false);
        expect((await world.watch()).incarnation).toBe(between.token);
      });
    });

    describe("candidates", () => {
      const listed = async (world) =>
        (await world.watch()).candidates.map(({ address, load }) => `${address} ${load}`).toSorted();

      test("each is listed with its latest load, until it releases or falls silent", async () => {
        const { store, world, lease } = await owned();
        await world.watch({ address: "ws://one", load: 1 });
        await world.watch({ address: "ws://two", load: 5 });
        await world.watch({ address: "ws://two", load: 0 });
        expect(await listed(world)).toEqual(["ws://one 1", "ws://two 0"]);
        expect(await listed(store.world("other"))).toEqual([]);
        await world.release(lease);
        expect(await listed(world)).toEqual(["ws://two 0"]);
        await expect
          .poll(() => world.watch({ address: "ws://three", load: 2 }).then(() => listed(world)))
          .toEqual(["ws://three 2"]);
      });
    });
  });
}
