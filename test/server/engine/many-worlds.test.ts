import { describe, expect, test } from "vitest";
import { IDLE_MS } from "../../../server/engine/ownership/lease-keeper.ts";
import { CLOSE } from "../../../shared/wire.ts";
import { EMPTY } from "../../simulation/memory-store.ts";
import { REFUSED, SMOOTH } from "../../simulation/store-link.ts";
import { Stage } from "./stage.ts";
import { depositedIn } from "../../simulation/host.ts";

const LET_GO_MS = IDLE_MS + 3000;
const holders = (stage) => stage.stores.map((store) => store.watch().holder);

async function openSchool(worlds, options) {
  const stage = new Stage(worlds);
  const host = await stage.boot({ settings: { tickMs: 0 }, ...options });
  await stage.pass(1000);
  return { stage, host };
}

/** Ada has deposited $1 in world 1, then $10 on a later visit, and left. `older` is from before her first visit. */
async function afterTwoLessons() {
  const { stage, host } = await openSchool(2);
  const older = stage.stores.map(({ state }) => ({ ...state, lease: undefined }));
  for (const line of ["deposit 1", "deposit 10"]) {
    const ada = await stage.open(host, 1);
    await stage.type(ada, line);
    ada.leave();
    await stage.pass(LET_GO_MS);
  }
  return { stage, host, older };
}

describe("a world with nobody in it", () => {
  test("is made at start and then costs the store nothing, unless it is the first", async () => {
    const { stage, host } = await openSchool(30);
    expect(stage.stores.every((store) => store.exists())).toBe(true);
    expect(holders(stage).filter(Boolean)).toHaveLength(1);
    const calls = [];
    host.journeyOf = (method) => calls.push(method) && SMOOTH;
    await stage.pass(60_000);
    expect(new Set(calls)).toEqual(new Set(["write"]));
    expect(calls.length).toBeLessThanOrEqual(60);
    expect([host.isPlayable, ...host.running]).toEqual([true, "world0"]);
  });

  test("opens on demand, stays while a player does, and is let go after the last", async () => {
    const { stage, host } = await openSchool(2);
    const ada = await stage.open(host, 1);
    await stage.type(ada, "deposit 10");
    await stage.pass(60_000);
    expect([ada.closeCode, holders(stage)[1]]).toEqual([undefined, "ws://server0"]);
    ada.leave();
    await stage.pass(LET_GO_MS);
    expect([holders(stage)[1], host.engineOf(1)]).toEqual([null, undefined]);
    expect(depositedIn((await stage.open(host, 1)).welcome.answer.view)).toBe(10);
  });

  test("does not make the server unhealthy by opening, but does if it cannot", async () => {
    const { stage, host } = await openSchool(2);
    stage.stores[1].claim({ token: "crashed", address: "ws://gone", ms: 9000 }, stage.stores[1].state.incarnation);
    host.want(1, 20_000);
    await stage.pass(1000);
    expect(host.isPlayable).toBe(true);
    await stage.pass(6000);
    expect(host.isPlayable).toBe(false);
    await stage.pass(3000);
    expect([host.isPlayable, host.engineOf(1)?.players]).toEqual([true, 0]);
  });
});

test("a world whose key takes four leases to check is not lost to a rival meanwhile", async () => {
  const stage = new Stage();
  const slow = { hashMs: () => 20_000 };
  const first = await stage.boot(slow);
  const { incarnation } = stage.store.state;
  await stage.boot(slow);
  await stage.pass(20_500);
  expect([stage.store.state.incarnation, first.isPlayable]).toEqual([incarnation, true]);
});

test.each([
  ["a clean stop", (host) => host.stop(), 2500],
  ["a crash", (host) => host.clock.kill(), 7500],
])("after %s, two standbys share 40 busy worlds", async (_, end, ms) => {
  const { stage, host } = await openSchool(41);
  const standbys = [await stage.boot(), await stage.boot()];
  for (let world = 1; world <= 40; world++) {
    await stage.open(host, world);
    for (const standby of standbys) standby.want(world, 60_000);
  }
  await stage.pass(2000);
  end(host);
  await stage.pass(ms);
  const shares = standbys.map(({ running }) => running.size);
  expect(shares[0] + shares[1]).toBe(41);
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(10);
});

describe("a world whose stored record is cut short", () => {
  const cut = (store) => (store.state = { ...store.state, records: store.read().set("account:1", "{") });

  test("is still reached through a standby while its owner plays on", async () => {
    const { stage, host } = await openSchool(12);
    await stage.open(host, 1);
    cut(stage.stores[1]);
    const standby = await stage.boot();
    await stage.pass(2000);
    standby.want(1, 5000);
    await stage.pass(1500);
    expect([standby.keepers[1].aside, standby.keepers[1].route?.address]).toEqual([undefined, "ws://server0"]);
  });

  test("is found among many with nobody asking, said once, and opens when it is mended by hand", async () => {
    const { stage, host } = await openSchool(12);
    (await stage.open(host, 11)).leave();
    host.stop();
    await stage.pass(100);
    const sound = stage.stores[11].state;
    cut(stage.stores[11]);
    const next = await stage.boot();
    await stage.pass(60_000);
    expect(next.logs.filter((line) => line.includes("restore FILE --world world11"))).toHaveLength(1);
    expect([next.keepers[11].aside, next.isPlayable]).toEqual(["damaged", true]);
    stage.stores[11].state = sound;
    expect((await stage.open(next, 11)).welcome.answer.code).toBeUndefined();
  });
});

describe("a store that fails over to a replica", () => {
  test("and goes back to before a world was opened gets it back from its owner", async () => {
    const { stage, host, older } = await afterTwoLessons();
    const ada = await stage.open(host, 1);
    stage.stores[1].state = older[1];
    await stage.pass(2000);
    expect([stage.depositedIn(1), ada.closeCode]).toEqual([11, undefined]);
  });

  test("unless another server has written there since", async () => {
    const { stage, host, older } = await afterTwoLessons();
    const ada = await stage.open(host, 1);
    stage.stores[1].state = { ...older[1], batch: older[1].batch + 1 };
    await stage.pass(2000);
    expect([stage.depositedIn(1), ada.closeCode]).toEqual([undefined, CLOSE.moved]);
  });

  test("is not taken at its word by a server that was not watching the world", async () => {
    const { stage, host } = await openSchool(2);
    const other = await stage.boot();
    await stage.type(await stage.open(host, 1), "deposit 10");
    host.journeyOf = () => REFUSED;
    stage.stores[1].state = EMPTY;
    other.want(1, 20_000);
    await stage.pass(3000);
    host.journeyOf = () => SMOOTH;
    await stage.pass(5000);
    expect([stage.depositedIn(1), other.engineOf(1)]).toEqual([10, undefined]);
  });

  test("does not get back a world that was erased alone", async () => {
    const { stage, host } = await afterTwoLessons();
    stage.stores[1].state = EMPTY;
    host.want(1, 20_000);
    await stage.pass(8000);
    expect([stage.stores[1].exists(), stage.depositedIn(1)]).toEqual([true, undefined]);
  });

  test.each([
    ["has lost moves", true, ["world0"]],
    ["has lost none", false, []],
  ])("and is not saving at a stop, when it %s, leaves the right worlds to rescue", async (_, hasLost, names) => {
    const { stage, host, older } = await afterTwoLessons();
    if (hasLost) stage.store.state = older[0];
    const write = stage.store.write.bind(stage.store);
    // It is seen to be behind, and then it stops answering.
    stage.store.write = (lease, batch) => ((host.journeyOf = () => REFUSED), write(lease, batch));
    await stage.pass(3000);
    host.stop();
    await stage.pass(6000);
    expect([...host.unsaved.keys()]).toEqual(names);
  });
});
