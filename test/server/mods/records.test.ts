import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtInBlueprint, loadBlueprint } from "../../../server/blueprints.ts";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { tempFolder } from "../../support/processes.ts";
import { TestTown } from "../../support/town.ts";

/** A town with a mod called "mine", whose function has this body. */
async function townWith(body) {
  const file = join(tempFolder(), "mine.mjs");
  writeFileSync(file, `export default ({ z, playerRecord, worldRecord, listRecord }) => { ${body} };`);
  const blueprint = await loadBlueprint([], [file], () => undefined);
  return Object.assign(new TestTown({ blueprint }), { faults: [] });
}

function reopen(town, blueprint, records = town.records()) {
  town.world = decodeWorld(records, { ...town.world.settings, blueprint });
}

describe("an index that throws", () => {
  const withIndex = (keysOf) =>
    townWith(`const [first, second] = [0, 1].map(() => z.object({ n: z.int().default(0) }));
      const [player, world] = [playerRecord(first), worldRecord(second)];
      let calls = 0;
      player.index(${keysOf});
      const run = (turn) => { player.update(turn, turn.me, { n: 1 }); world.update(turn, { n: 1 }); };
      return { name: "mine", records: { player, world }, commands: [{ name: "both", help: "Both", run }] };`);
  const stored = (town) => ["mine.player:1", "mine.world"].map((key) => town.records().get(key));

  test("refuses the whole turn", async () => {
    const town = await withIndex(`() => { throw new Error("a bug"); }`);
    expect(town.join("Ada").type("both").code).toBe("internal_error");
    expect(stored(town)).toEqual([undefined, undefined]);
    expect(town.faults).toMatchObject([{ module: "mine" }]);
  });

  test("only once the turn is checked, leaves the whole turn applied", async () => {
    const town = await withIndex(`() => { if (calls++ > 0) throw new Error("a bug"); }`);
    expect(town.join("Ada").type("both").code).toBeUndefined();
    expect(stored(town)).toEqual(['{"n":1}', '{"n":1}']);
    expect(town.faults).toHaveLength(1);
  });
});

describe("a student who is erased while a mod is not loaded", () => {
  async function erasedMeanwhile() {
    const town = await townWith(`
      const letter = listRecord(z.object({ from: z.int() }), { players: ({ from }) => [from] });
      const world = worldRecord(z.object({ writers: z.array(z.int()).default([]), erasures: z.int().default(0) }));
      function run(turn) {
        turn.append(letter, { from: turn.me });
        world.update(turn, { writers: [...world.of(turn).writers, turn.me] });
      }
      function erase(turn, id) {
        const { writers, erasures } = world.of(turn);
        turn.name(id);
        world.update(turn, { writers: writers.filter((each) => each !== id), erasures: erasures + 1 });
      }
      return { name: "mine", records: { letter, world }, on: { erase }, commands: [{ name: "post", help: "Post", run }] };`);
    for (const name of ["Ada", "Bob"]) town.join(name).type("post");
    const { blueprint } = town.world;
    reopen(town, builtInBlueprint());
    town.teacher().confirm("remove Ada");
    return { town, blueprint };
  }
  const mine = (town) =>
    Object.fromEntries([...town.records()].filter(([key]) => /^mine|:1$/.test(key) && !key.startsWith("log")));
  const BOBS = { "mine.letter:2": '{"from":2}', "mine.world": '{"writers":[2],"erasures":1}' };

  test("is erased from it once, when it is loaded again", async () => {
    const { town, blueprint } = await erasedMeanwhile();
    reopen(town, blueprint);
    expect(mine(town)).toEqual(BOBS);
    town.restart();
    expect(mine(town)).toEqual(BOBS);
  });

  test("also where the world has no note of the erasure", async () => {
    const { town, blueprint } = await erasedMeanwhile();
    const records = town.records();
    expect(records.delete("missedErasures")).toBe(true);
    reopen(town, blueprint, records);
    expect(mine(town)).toEqual(BOBS);
  });
});

test.each([
  ["leaves its time as it was", ""],
  ["fails", `throw new Error("a bug");`],
])("a due hook that %s is called once, whatever restarts", async (_how, rest) => {
  const town = await townWith(`
    const player = playerRecord(z.object({ at: z.int().nullable().default(null) }), { dueAt: ({ at }) => at });
    const run = (turn) => player.update(turn, turn.me, { at: turn.clock.tick });
    const due = (turn) => { turn.reportFault("called"); ${rest} };
    return { name: "mine", records: { player }, on: { due }, commands: [{ name: "alarm", help: "Alarm", run }] };`);
  const callsAfterRestarts = () => {
    for (let restarts = 0; restarts < 3; restarts++) {
      town.restart();
      town.join("Ada");
      town.tick(2);
    }
    return town.faults.filter(({ module }) => module === "called").length;
  };
  town.join("Ada").type("alarm");
  expect(callsAfterRestarts()).toBe(1);
  town.join("Ada").type("alarm");
  expect(callsAfterRestarts()).toBe(2);
});

test("a list never gives a number twice, though its last entries go and the server restarts", async () => {
  const town = await townWith(`const item = listRecord(z.object({}));
    return { name: "mine", records: { item }, commands: [
      { name: "push", help: "Add", run: (turn) => turn.reply(String(turn.append(item, {}))) },
      { name: "pop", help: "Take", run: (turn) => turn.delete(item, Math.max(...turn.all(item).keys())) },
    ] };`);
  town.join("Ada").type("push", "push", "push", "pop", "pop");
  town.restart();
  expect(town.join("Ada").type("push").text).toBe("4");
});
