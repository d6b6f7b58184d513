import { describe, expect, test } from "vitest";
import { CLOSE } from "../../../shared/wire.ts";
import { depositedIn, Host } from "../../simulation/host.ts";
import { EMPTY } from "../../simulation/memory-store.ts";
import { REFUSED, REPLY_LOST, SMOOTH } from "../../simulation/store-link.ts";
import { openTown, Stage } from "./stage.ts";

/** Ada has deposited $1 and then $10. `older` is the store between the two, with its lease lapsed. */
async function townWithStandby() {
  const { stage, host, ada } = await openTown();
  const standby = await stage.boot();
  await stage.type(ada, "deposit 1");
  const older = { ...stage.store.state, lease: undefined };
  await stage.pass(2000);
  await stage.type(ada, "deposit 10");
  return { stage, host, ada, standby, older };
}

describe("a standby", () => {
  test("routes to a living owner, and leaves it alone however quiet its world is", async () => {
    const { stage, host, standby } = await townWithStandby();
    await stage.pass(120_000);
    expect(host.engine).toBeDefined();
    expect([standby.keepers[0].route.address, standby.isPlayable]).toEqual(["ws://server0", true]);
  });

  test("stops routing to a crashed owner, and takes over when the lease lapses", async () => {
    const { stage, host, standby } = await townWithStandby();
    const { moved } = standby.keepers[0].route;
    host.clock.kill();
    await stage.pass(4000);
    expect([standby.keepers[0].route, standby.isPlayable, moved.aborted]).toEqual([undefined, false, false]);
    await stage.pass(1500);
    expect(moved.aborted).toBe(true);
    expect(depositedIn((await stage.join(standby)).welcome.answer.view)).toBe(11);
  });

  test("takes over at once after a clean stop, which first answers the batch in flight", async () => {
    const { stage, host, ada, standby } = await townWithStandby();
    host.journeyOf = () => ({ ...SMOOTH, replyMs: 50 });
    const [inFlight, waiting] = [await stage.type(ada, "deposit 100"), await stage.type(ada, "deposit 1000")];
    host.stop();
    await stage.pass(500);
    expect([inFlight.answer.code, waiting.answer, ada.closeCode]).toEqual([undefined, undefined, CLOSE.shuttingDown]);
    expect(depositedIn((await stage.join(standby)).welcome.answer.view)).toBe(111);
  });

  test("lets the owner go on after an outage that cut off both", async () => {
    const { stage, host, ada, standby } = await townWithStandby();
    host.journeyOf = standby.journeyOf = () => REFUSED;
    await stage.pass(20_000);
    standby.journeyOf = () => SMOOTH;
    await stage.pass(800);
    host.journeyOf = () => SMOOTH;
    await stage.pass(5000);
    expect([ada.closeCode, standby.engine, host.isPlayable]).toEqual([undefined, undefined, true]);
  });

  test("goes on with a claim whose reply was lost", async () => {
    const { stage, host, standby } = await townWithStandby();
    const journeys = [{ ...REPLY_LOST, timeoutMs: 100 }];
    standby.journeyOf = (method) => (method === "claim" && journeys.shift()) || SMOOTH;
    host.stop();
    await stage.pass(1000);
    expect([journeys.length, standby.engine?.players]).toEqual([0, 0]);
  });
});

describe.each(["empty", "older"])("when the store comes back %s", (how) => {
  async function forgetfulTown() {
    const town = await townWithStandby();
    town.stage.store.state = how === "empty" ? EMPTY : town.older;
    return town;
  }

  test("the owner writes its world back, even with nobody typing", async () => {
    const { stage, ada } = await forgetfulTown();
    await stage.pass(1500);
    expect([stage.deposited, ada.closeCode]).toEqual([11, undefined]);
  });

  test("a standby waits for that, also if one of its own calls fails", async () => {
    const { stage, host, standby } = await forgetfulTown();
    host.journeyOf = () => REFUSED;
    await stage.pass(500);
    standby.journeyOf = () => REFUSED;
    await stage.pass(500);
    standby.journeyOf = () => SMOOTH;
    await stage.pass(3000);
    host.journeyOf = () => SMOOTH;
    await stage.pass(5000);
    expect([stage.deposited, standby.engine]).toEqual([11, undefined]);
  });

  test("an owner that is stopped at that moment writes it back first", async () => {
    const { stage, host } = await forgetfulTown();
    host.stop();
    await stage.pass(100);
    expect([stage.deposited, host.clock.isAlive]).toEqual([11, false]);
  });

  test("an owner that is too late never overwrites the standby's world", async () => {
    const { stage, host, ada, standby } = await forgetfulTown();
    host.clock.freeze(10_000);
    await stage.pass(9000);
    await stage.type(await stage.join(standby), "deposit 100");
    await stage.pass(3000);
    expect([stage.deposited, ada.closeCode]).toEqual([how === "empty" ? 100 : 101, CLOSE.moved]);
  });
});

describe("starting and stopping", () => {
  test("a store that refuses the first batch holds up neither, and the world opens once it can", async () => {
    const stage = new Stage();
    let isFull = true;
    const write = (port) => (lease, batch) => (isFull ? Promise.reject(new Error("full")) : port.write(lease, batch));
    const host = await stage.boot({ wrap: (port) => ({ ...port, write: write(port) }) });
    await stage.pass(6000);
    expect([host.hasStarted, host.isPlayable]).toEqual([true, false]);
    isFull = false;
    await stage.pass(300);
    expect(host.isPlayable).toBe(true);
    isFull = true;
    host.stop();
    await stage.pass(5000);
    expect(host.clock.isAlive).toBe(false);
  });

  test("a damaged world is reported, and left as it was", async () => {
    const { stage, host } = await openTown();
    host.stop();
    await stage.pass(100);
    const records = stage.store.read().set("player:1", "{");
    stage.store.state = { ...stage.store.state, records };
    const next = await stage.boot();
    await stage.pass(10_000);
    expect(next.failure.message).toMatch(/Cannot open the world "world0".*player:1/);
    expect([next.engine, stage.store.read()]).toEqual([undefined, records]);
  });
});

test("a late copy of a batch does not pass for the whole world that was sent in its place", async () => {
  const { stage, host, ada } = await openTown();
  await stage.type(ada, "deposit 1");
  const older = { ...stage.store.state, lease: undefined };
  await stage.type(ada, "deposit 2");
  host.stop();
  await stage.pass(100);

  // The store goes back just after the next owner has read it. That owner's first batch then arrives twice.
  const next = new Host("ws://next", stage.timeline, stage.stores, { settings: { tickMs: 0 } });
  const writes = [[1, 50], [100]];
  next.journeyOf = (method) => {
    if (method !== "write") return SMOOTH;
    if (writes.length === 2) stage.store.state = older;
    return { ...SMOOTH, arrivalsMs: writes.shift() ?? [1] };
  };
  await stage.pass(500);
  expect([next.engine !== undefined, stage.deposited]).toEqual([true, 3]);
});

test("a standby waits afresh for the owner when an emptied store comes back with an old snapshot", async () => {
  const { stage, host, standby, older } = await townWithStandby();
  host.journeyOf = () => REFUSED;
  await stage.pass(600);
  stage.store.state = EMPTY;
  await stage.pass(3000);
  stage.store.state = older;
  await stage.pass(4000);
  host.journeyOf = () => SMOOTH;
  await stage.pass(1000);
  expect([standby.engine, stage.deposited]).toEqual([undefined, 11]);
});
