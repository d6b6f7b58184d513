import { expect, test } from "vitest";
import { keepDoingChores } from "../../../server/engine/chores.ts";
import { CHORES } from "../../../server/world/core/chores.ts";
import { endDay } from "../../../server/world/core/time.ts";
import { FARMS } from "../../../server/world/games/farm/records.ts";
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
  expect(heardOf(last, "morning").map(({ view }) => view.day)).toEqual([2, 3, 4]);
  expect([ticket.answer.lines[0], stage.deposited]).toEqual(["You now have $8", 3]);
});

/** A thousand farmers, of whom the last is the last to hear anything. */
async function openCrowdedTown() {
  const { stage, host, ada } = await openTown();
  const crowd = Array.from({ length: 1000 }, (_, i) => new Visitor(host, `Player${i}`));
  for (const visitor of crowd) visitor.type(["farm start", "buy grubs"]);
  await stage.pass(50);
  for (const visitor of crowd) visitor.heard.length = 0;
  return { stage, host, ada, crowd, last: crowd.at(-1) };
}

test("a line does not wait for a crowd's mornings, and is answered after its own", async () => {
  const { stage, ada, crowd, last } = await openCrowdedTown();
  const woken = () => crowd.filter((visitor) => heardOf(visitor, "morning").length > 0);
  let wokenFirst;
  ada.act(endDay);
  last.type("deposit 3", () => (wokenFirst = woken()));
  await stage.pass(50);
  expect(wokenFirst).toContain(last);
  expect(wokenFirst.length).toBeLessThan(500);
  expect(heardOf(last, "morning").map(({ view }) => view.state.garden.zuckerdollars)).toEqual([5]);
  expect(woken()).toHaveLength(1000);
});

test("a morning that waited tells of dawn, and comes before what has happened since", async () => {
  const { stage, ada, crowd, last } = await openCrowdedTown();
  ada.act(endDay);
  ada.act((turn) => {
    turn.put(FARMS, last.player, { farm: null });
    turn.tell(last.player, "notice", ["Your farm has gone."]);
  });
  await stage.pass(50);
  const [first] = heardOf(crowd[0], "morning");
  expect(first.text).toContain("balance $");
  expect(last.heard.map(({ text }) => text)).toEqual([first.text, "Your farm has gone."]);
});

test("somebody who is erased while their morning waits still hears it, and is then closed", async () => {
  const { stage, ada, last } = await openCrowdedTown();
  ada.act(endDay);
  ada.act((turn) => {
    turn.send({ to: last.player, kind: "goodbye", lines: [], close: 4003 });
    turn.deletePlayer(last.player);
  });
  await stage.pass(50);
  expect(last.heard).toEqual([{ kind: "morning", text: expect.stringContaining("balance $"), view: undefined }]);
  expect(last.closeCode).toBe(4003);
});

test("a slow store does not hold a crowd's mornings to a slice for each save", async () => {
  const { stage, host, ada, last } = await openCrowdedTown();
  host.journeyOf = () => ({ ...SMOOTH, arrivalsMs: [200] });
  ada.act(endDay);
  await stage.pass(100);
  ada.type("deposit 3");
  await stage.pass(150);
  expect(heardOf(last, "morning")).toHaveLength(1);
});

test("a stop just after nightfall still sends every morning", async () => {
  const { stage, host, ada, crowd } = await openCrowdedTown();
  ada.act(endDay, () => host.stop());
  await stage.pass(50);
  expect(crowd.filter((visitor) => heardOf(visitor, "morning").length === 1 && visitor.closeCode)).toHaveLength(1000);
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
