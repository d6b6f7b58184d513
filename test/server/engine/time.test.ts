import { describe, expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../../server/engine/clock.ts";
import { REFUSED, SMOOTH } from "../../simulation/store-link.ts";
import { ProcessClock } from "../../simulation/timeline.ts";
import { heardOf, openTown, Stage } from "./stage.ts";

const TIMER = { tickMs: 1000, dayTicks: 5 };
const savedTicks = (stage) =>
  stage.batches.flatMap(({ changes }) => JSON.parse(changes.get("clock") ?? "{}").tick ?? []);
const mornings = (visitor) => heardOf(visitor, "morning").map(({ view }) => view.day);

test("the timer runs only while somebody is signed in, and a quiet tick saves only the clock", async () => {
  const { stage, ada } = await openTown({ tickMs: 1000 });
  stage.batches = [];
  await stage.pass(3000);
  ada.leave();
  await stage.pass(60_000);
  expect(stage.batches.map(({ changes }) => [...changes.keys()].join())).toEqual(["clock", "clock", "clock"]);
  expect(ada.heard.map(({ kind }) => kind)).toEqual(["errand"]);
});

describe("doubled timers", () => {
  test("two servers on one world make each tick and night happen once", async () => {
    const { stage, ada } = await openTown(TIMER);
    await stage.boot({ settings: TIMER });
    await stage.pass(11_000);
    expect(savedTicks(stage)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    expect(mornings(ada)).toEqual([2, 3]);
  });

  test.each([
    ["before", { arrivalsMs: [] }, [2]],
    ["after", { replyMs: Infinity }, []],
  ])("a crash just %s nightfall is saved makes that night happen once", async (_when, journey, heard) => {
    const { stage, host, ada } = await openTown(TIMER);
    await stage.type(ada, "farm start");
    await stage.type(ada, "buy grubs");
    await stage.pass(4900);
    host.journeyOf = () => ({ ...SMOOTH, ...journey });
    await stage.pass(200);
    host.clock.kill();
    const next = await stage.boot({ settings: TIMER });
    await stage.pass(6000);
    const again = await stage.join(next);
    await stage.pass(2500);
    expect([...mornings(ada), ...mornings(again)]).toEqual(heard);
    expect([stage.store.record("clock").day, stage.store.record("farm.player:1").farm.books.day]).toEqual([2, 2]);
  });
});

test("crops do not ripen while the server is down", async () => {
  const { stage, host, ada } = await openTown({ tickMs: 1000 });
  await stage.type(ada, ["buy 2", "plant"]);
  await stage.pass(4000);
  host.stop();
  await stage.pass(60_000);
  const again = await stage.join(await stage.boot());
  await stage.pass(5500);
  expect(heardOf(again, "harvest")).toEqual([]);
  await stage.pass(1000);
  expect(heardOf(again, "harvest").map(({ view }) => view.state.tick)).toEqual([10]);
});

describe("clock drift", () => {
  test("late timers and slow saves do not add up", async () => {
    class LateClock extends ProcessClock {
      after(ms, call) {
        return super.after(ms > 0 ? ms + 30 : 0, call);
      }
    }
    const stage = new Stage();
    const host = await stage.boot({ Clock: LateClock });
    await stage.pass(100);
    await stage.join(host);
    host.journeyOf = () => ({ ...SMOOTH, replyMs: 200 });
    await stage.pass(300_500);
    expect(stage.tick).toBe(300);
  });

  test.each([
    ["a stalled event loop", (host) => host.clock.freeze(100_000)],
    ["a store that was away", (host) => (host.journeyOf = () => REFUSED)],
  ])("%s brings no burst of days", async (_cause, stall) => {
    const { stage, host } = await openTown(TIMER);
    await stage.pass(1500);
    stall(host);
    await stage.pass(99_900);
    expect(stage.tick).toBe(1);
    host.journeyOf = () => SMOOTH;
    await stage.pass(600);
    // The batch in flight may hold one tick, and one more is due.
    const { tick } = stage;
    expect([2, 3]).toContain(tick);
    await stage.pass(10_000);
    expect(stage.tick).toBe(tick + 10);
  });

  test("setting the wall clock does not move the server's", () => {
    onTestFinished(() => vi.useRealTimers());
    const dayMs = 86_400_000;
    const beforeMs = systemClock.now();
    vi.setSystemTime(Date.now() - dayMs);
    expect(systemClock.now()).toBeGreaterThanOrEqual(beforeMs);
    vi.setSystemTime(Date.now() + 3 * dayMs);
    expect(systemClock.now()).toBeLessThan(beforeMs + dayMs);
  });
});
