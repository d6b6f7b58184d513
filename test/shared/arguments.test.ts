import { expect, test } from "vitest";
import * as z from "../../client-cli/index.ts";

const rich = { ...z.newLawns(), cashCents: 10_000 };

test("weekdays and tools are understood in any case", () => {
  expect([z.maxDozens(240, "saturday"), z.maxDozens(240, " WEDNESDAY\n")]).toEqual([0, 9]);
  expect(z.nextDay("friday")).toBe("Saturday");
  expect(z.farmStatus(z.newFarm(), "monday")).toContain("Monday");
  expect(() => z.sellDozens({ ...z.newFarm(), eggs: 24 }, 1, "sunday")).toThrow("most is 0");
  expect(z.buyTool(rich, "Scissors", "2").state.tools.scissors).toBe(2);
});

test("odd arguments that have an answer get it", () => {
  expect([z.maxDozens(Infinity, "Monday"), z.maxGrubs("15"), z.maxGrubs(-1), z.weekdayOf("8")]).toEqual([
    6,
    3,
    0,
    "Monday",
  ]);
});

test.each([
  [() => z.nextDay("Funday"), '"Funday" is not a weekday'],
  [() => z.maxDozens(240), '"undefined" is not a weekday'],
  [() => z.maxDozens(240, 6), '"6" is not a weekday'],
  [() => z.maxDozens("Monday", 240), "number of eggs"],
  [() => z.weekdayOf(0), 'no day "0"'],
  [() => z.weekdayOf(-6), 'no day "-6"'],
  [() => z.weekdayOf(1.5), 'no day "1.5"'],
  [() => z.weekdayOf(NaN), 'no day "NaN"'],
  [() => z.maxGrubs(), "balance in cents"],
  [() => z.maxGrubs(100, z.PRESETS.lean), "makeRules"],
  [() => z.newFarm(z.PRESETS.lean), "makeRules"],
  [() => z.slaughterChickens(-8, 1), "number of grubs"],
  [() => z.layEggs(1.5), "number of chickens"],
  [() => z.hatch(-10), "number of eggs"],
  [() => z.passNight(z.buyGrubs(z.newFarm(), 8)), "number of grubs"],
  [() => z.buySeeds(z.newGarden(), -5), "number of seeds"],
  [() => z.deposit(z.newGarden(), 0.5), "A deposit"],
  [() => z.plant(z.newGarden()), "time step"],
  [() => z.buyTool(rich, "tractor"), '"tractor" is not a tool'],
  [() => z.sellTool(rich, "scissors", -1), "number of tools"],
])("%s names its fault", (call, cause) => {
  expect(call).toThrow(cause);
  expect(call).toThrow(z.Refusal);
});
