import { expect, test } from "vitest";
import { keepDoingChores } from "../../../server/engine/chores.ts";
import { CHORES } from "../../../server/world/core/chores.ts";
import { BUILT_IN_MODULES } from "../../../server/world/modules.ts";
import { makeBlueprint } from "../../../server/world/core/blueprint.ts";
import { builtInBlueprint } from "../../../server/blueprints.ts";
import { Visitor } from "../../simulation/host.ts";
import { SMOOTH } from "../../simulation/store-link.ts";
import { ProcessClock, Timeline } from "../../simulation/timeline.ts";
import { TestTown } from "../../support/town.ts";
import { heardOf, openTown } from "./stage.ts";

test("a crowd's mornings wait for their save, and a nightfall in every batch leaves room for lines", async () => {
  const { stage, host, ada } = await openTown({ tickMs: 100, dayTicks: 1 });
  const last = Array.from({ length: 1000 }, (_, i) => new Visitor(host, `Player${i}`)).at(-1);
  await stage.pass(10);
  host.journeyOf = () => ({ ...SMOOTH, arrivalsMs: [200] });
  await stage.pass(150);
  const ticket = ada.type("deposit 3");
  expect(heardOf(last, "morning")).toEqual([]);
  await stage.pass(650);
  expect(heardOf(last, "morning").map(({ view }) => view.day)).toEqual([2, 3]);
  expect([ticket.answer.lines[0], stage.deposited]).toEqual(["You now have $8", 3]);
});

test("chores are done a slice at a time, wait for more pressing work, and stop with the world", async () => {
  let [slices, isBusy] = [3, true];
  const sweeping = { name: "sweeping", adds: [CHORES.add(() => slices > 0 && slices-- > 0)] };
  const { world } = new TestTown({
    blueprint: makeBlueprint([...BUILT_IN_MODULES, sweeping], builtInBlueprint().town),
  });
  const timeline = new Timeline();
  const stop = keepDoingChores(world, new ProcessClock(timeline), () => isBusy);
  await timeline.advance(10);
  expect(slices).toBe(3);
  isBusy = false;
  await timeline.advance(2);
  expect(slices).toBe(2);
  stop();
  await timeline.advance(5000);
  expect(slices).toBe(2);
});
