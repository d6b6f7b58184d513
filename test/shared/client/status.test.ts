import { expect, test } from "vitest";
import { timeState, statusOf } from "../../../shared/client/status.ts";
import { stateWith } from "./scripted-server.ts";

const CROP = { growth: 2, growthPerTick: 2, harvestGrowth: 10, fertilized: true };
const after = (ms, changes) => statusOf(timeState(stateWith(changes), 0), ms);

test("the day and the crop move on with no word from the server", () => {
  expect(after(3500, { crop: CROP })).toMatchObject({
    day: "Town day 1, Monday",
    clock: "night in 0:27",
    purses: { garden: "$5", farm: null, lawns: "$2.50" },
    crop: { growth: 8, harvestGrowth: 10 },
  });
});

test("counting stops at nightfall and at the harvest", () => {
  expect(after(99_000, { crop: CROP })).toMatchObject({ clock: "night in 0:00", dayGone: 1, crop: { growth: 10 } });
});

test.each([
  [{ running: false, paused: true }, "paused"],
  [{ running: false, tickMs: 0 }, "no timer"],
  [{ running: false, tickMs: 5000 }, "night in 2:30"],
])("a clock that stands still stays still: %o", (clock, text) => {
  expect(after(9000, { clock, crop: CROP })).toMatchObject({ clock: text, crop: { growth: 2 } });
});

test("a round shows how long it is", () => {
  expect(after(0, { round: { number: 1, days: 14, preset: "lean" } }).day).toBe("Day 1 of 14, Monday");
});

test("a reply in mid-tick keeps the beat, and one that disagrees resets it", () => {
  const first = timeState(stateWith(), 0);
  expect(timeState(stateWith({ tick: 2 }), 2900, first).tickBeganAt).toBe(2000);
  expect(timeState(stateWith({ tick: 30 }), 2900, first).tickBeganAt).toBe(2900);
});
