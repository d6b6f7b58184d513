/** A server that is started without a mod, or with an edited one, must cost nobody a grade. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { builtInBlueprint, loadBlueprint } from "../../../server/blueprints.ts";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { query } from "../../../server/world/core/inputs/dispatch.ts";
import { tempFolder } from "../../support/processes.ts";
import { TestTown } from "../../support/town.ts";

const FISHING = "docs/examples/fishing.mjs";
const MISSING = 'Round 1 is of "fishing", whose mod is not loaded. The server must be started with that --mod.';

/** Cy has a fish from before the round, and is away. Ada has caught one in it, with a day to go. */
async function midRound() {
  const blueprint = await loadBlueprint([], [FISHING], () => undefined);
  const town = new TestTown({ blueprint });
  town.join("Cy").type("fish", "sleep", "quit");
  const [teacher, ada] = town.race("2 fishing", "Ada");
  ada.type("fish");
  teacher.confirm("step");
  function restart(withMod) {
    const settings = { ...town.world.settings, blueprint: withMod ? blueprint : builtInBlueprint() };
    town.world = decodeWorld(town.records(), settings);
    town.restart();
    return [town.join("Teach"), town.join("Ada")];
  }
  const grades = () => [...query(town.world, "grades", 1)].slice(1).map((row) => row.slice(2, 5));
  return { town, teacher, restart, grades };
}

describe("without the mod of a round's game", () => {
  test("the round waits, says why, and is graded once the mod is back", async () => {
    const { town, restart, grades } = await midRound();
    const [teacher, ada] = restart(false);
    for (const { welcome } of [teacher, ada, town.join("Cy")]) expect(welcome.text).toContain(MISSING);
    for (const line of ["resume", "step"]) expect(teacher.type(line).text).toMatch(/not loaded[^]*round end/);
    expect(ada.type("sleep").code).toBe("paused");
    town.tick(100);
    expect(town.world.clock.day).toBe(2);
    restart(true)[0].type("resume", "step");
    expect(town.world.meta.round).toBeNull();
    expect(grades()).toEqual([
      ["Cy", "no", null],
      ["Ada", "yes", 1],
    ]);
  });

  test("a teacher can give the round up, after a warning", async () => {
    const { town, restart } = await midRound();
    const [teacher, ada] = restart(false);
    expect(teacher.type("round end").text).toContain("nobody gets a score");
    expect(town.world.meta.round).not.toBeNull();
    teacher.yes();
    expect(ada.type("mow").code).toBeUndefined();
  });

  test("a finished round is not shown as one that nobody played, and a make-up keeps its go", async () => {
    const { town, teacher, restart, grades } = await midRound();
    teacher.type("step");
    teacher.confirm("makeup Ada round 1");
    town.player("Ada").type("makeup", "fish", "sleep");
    const [, ada] = restart(false);
    expect(grades).toThrow(MISSING);
    expect(() => query(town.world, "scores", 1)).toThrow(MISSING);
    for (const line of ["top", "debrief", "makeup"]) expect(ada.type(line).text).toContain(MISSING);
    ada.type("sleep", "sleep");
    expect(restart(true)[1].type("makeup", "sleep").text).toMatch(/graded: 1 fish/);
  });
});

test("a mod that no longer fits its records is blamed, and no restore is advised", async () => {
  const { town } = await midRound();
  const edited = join(tempFolder(), "fishing.mjs");
  writeFileSync(
    edited,
    readFileSync(FISHING, "utf8").replace(/caught: z\.int.*?default\(0\)/, 'caught: z.string().default("")'),
  );
  const settings = { ...town.world.settings, blueprint: await loadBlueprint([], [edited], () => undefined) };
  expect(() => decodeWorld(town.records(), settings)).toThrow(
    `a mod no longer fits the stored record "fishing.player:1" (bad caught). In the mod, give new fields a default, and keep the others' types.`,
  );
});
