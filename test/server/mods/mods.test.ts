import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadBlueprint, builtInBlueprint } from "../../../server/blueprints.ts";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { backupOf, worldsIn } from "../store/backups.ts";
import { suggestedMoves } from "../../../server/world/core/view.ts";
import { boardOf } from "../../../server/world/classroom/board/board.ts";
import { scoresSheet } from "../../../server/world/commons/scores/sheet.ts";
import { join as joinServer } from "../../support/players.ts";
import { ROOT, run, SERVER, startServer, tempFolder } from "../../support/processes.ts";
import { TestTown } from "../../support/town.ts";

const FISHING = join(ROOT, "docs/examples/fishing.mjs");

function modFile(source) {
  const file = join(tempFolder(), "mine.mjs");
  writeFileSync(file, source);
  return file;
}

/** A mod called "mine", with these parts and a record `mine` for each player. */
const modWith = (parts) =>
  modFile(`export default ({ z, playerRecord, Refusal, SIGHTS }) => {
    const mine = playerRecord(z.object({ n: z.int().default(0), any: z.unknown().optional(), when: z.date().optional() }));
    return { name: "mine", records: { player: mine }, ${parts} };
  };`);

async function townWith(...files) {
  const faults = [];
  const blueprint = await loadBlueprint([], files, (module, error) => faults.push({ module, error }));
  return Object.assign(new TestTown({ blueprint }), { faults });
}

describe("the fishing example", () => {
  test("is a whole game", async () => {
    const town = await townWith(FISHING);
    const ada = town.join("Ada");
    expect(suggestedMoves(town.world, ada.id)).toContainEqual({ label: "Fish", line: "fish" });
    expect(ada.type("fish", "fish").code).toBe("not_allowed");
    town.tick(10);
    expect(ada.heard()).toMatch(/You caught/);
    expect(ada.state).toMatchObject({
      fishing: { caught: 1 },
      panels: [{ name: "fishing", lines: ["Fishing: 1 fish caught."] }],
    });
    expect(ada.type("status").lines).toContain("Fishing: 1 fish caught.");
    expect(ada.type("top fishing").text).toMatch(/Anglers:\n +1\. +Ada +1 fish/);
    expect(ada.type("help").text).toMatch(/Four games.*Fishing:/s);
    const [header, row] = scoresSheet(town.world);
    expect([row[1], row[header.indexOf("caught")]]).toEqual(["fishing", 1]);
    expect(town.faults).toEqual([]);
  });

  test("bites across a restart and a sleep, and starts afresh in a round", async () => {
    const town = await townWith(FISHING);
    town.join("Ada").type("fish");
    town.restart();
    expect(town.join("Ada").type("sleep").text).toMatch(/You caught/);
    const [, ada] = town.race("3", "Ada");
    expect(ada.state.fishing.caught).toBe(0);
    expect(ada.type("top all fishing").text).toMatch(/Ada +1 fish/);
  });

  test("keeps its records while it is not loaded, through a backup, but not an erased student's", async () => {
    const town = await townWith(FISHING);
    const withMod = town.world.settings;
    for (const name of ["Ada", "Bob"]) town.join(name).type("fish");
    town.tick(10);
    town.world = decodeWorld(town.records(), { ...withMod, blueprint: builtInBlueprint() });
    town.teacher().confirm("remove Bob");
    const restored = (await worldsIn(await backupOf({ town: town.records() }))).get("town");
    expect([...restored.keys()].filter((key) => key.startsWith("fishing"))).toEqual(["fishing.player:1"]);
    town.world = decodeWorld(restored, withMod);
    expect(town.join("Ada").state.fishing.caught).toBe(1);
  });

  test("is loaded by --mod, for one world or all", async () => {
    const server = await startServer(["--world", "a,b", "--mod", `b=${FISHING}`, "--tick-ms", 5]);
    const [ada, bob] = [await joinServer(`${server.url}/w/a`, "Ada"), await joinServer(`${server.url}/w/b`, "Bob")];
    expect((await ada.type("fish")).code).toBe("unknown_command");
    await bob.type("fish");
    expect((await bob.hears(/You caught/)).state.fishing.caught).toBe(1);
  });
});

describe("a mod's mistake changes nothing, and is logged with its name", () => {
  test.each([
    "throw new Error('oops')",
    "mine.update(turn, turn.me, { n: 1.5 })",
    "mine.update(turn, turn.me, { n: NaN })",
    "mine.update(turn, turn.me, { any: 1n })",
    "mine.update(turn, turn.me, { when: new Date() })",
    "mine.update(turn, 99, { n: 1 })",
    "mine.update(turn, undefined, { n: 1 })",
    "mine.of(turn, turn.me).n++",
    "playerRecord(z.object({})).update(turn, turn.me, {})",
    "turn.updatePlayer(turn.me, { room: 7 })",
    "turn.reply(undefined)",
    "turn.tell(2, 'gossip', ['hi'])",
    "return Promise.reject(new Error('late'))",
    "throw new Refusal('Better not')",
  ])("a command: %s", async (slip) => {
    const town = await townWith(
      modWith(
        `commands: [{ name: "slip", help: "Slip", run(turn) { mine.update(turn, turn.me, { n: 1 }); ${slip}; } }]`,
      ),
    );
    const [ada] = [town.join("Ada"), town.join("Bob")];
    const before = town.records();
    expect(ada.type("slip")).toMatchObject({ code: "internal_error", deliveries: [] });
    expect([town.records(), town.faults.map(({ module }) => module)]).toEqual([before, ["mine"]]);
  });

  test("a hook does not stop the night", async () => {
    const hook =
      "nightfall(turn) { mine.update(turn, 1, { n: 1 }); turn.reply('half'); mine.update(turn, 1, { n: 'x' }); }";
    const town = await townWith(modWith(`on: { ${hook} }`));
    const ada = town.join("Ada");
    expect(ada.type("farm start", "buy grubs", "sleep").text).not.toContain("half");
    expect([ada.state.farm.day, town.records().has("mine.player:1")]).toEqual([2, false]);
    expect(town.faults.map(({ module }) => module)).toEqual(["mine"]);
  });

  test("a slot's refusal with no words is passed over", async () => {
    const town = await townWith(modWith("adds: [SIGHTS.add(() => { throw new Refusal('Better not'); })]"));
    const [ada, withoutMod] = [town.join("Ada"), new TestTown().join("Ada")];
    expect(ada.type("look rainbow").lines).toEqual(withoutMod.type("look rainbow").lines);
    expect(town.faults[0]).toMatchObject({ module: "mine", error: { message: expect.stringContaining("its words") } });
  });

  test("what it only shows is left out", async () => {
    const town = await townWith(modWith("status: () => null.x, state: () => 1n, morning: () => 'text', look: () => 5"));
    const ada = town.join("Ada");
    expect(["status", "look", "sleep"].map((line) => ada.type(line).code)).toEqual([undefined, undefined, undefined]);
    expect([ada.state.mine, town.faults[0].module]).toEqual([null, "mine"]);
  });
});

describe("a mod that cannot be used stops the start with one sentence", () => {
  test.each([
    ["export default (", /does not load/],
    ["export const x = 1;", /default export must be a function/],
    ["export default () => { throw new Error('No.\\nReally.'); }", /: No\.$/],
    ["export default () => {}", /what it returns must be an object/],
    ["export default () => ({ name: 'farm' })", /"farm" is taken by the town/],
    ["export default () => ({ name: 'day' })", /"day" is taken by the town/],
    ["export default () => ({ name: 'My Mod' })", /name must be up to 30 small letters/],
    ["export default () => ({ name: 'a', comands: [] })", /no part "comands". Did you mean commands\?/],
    ["export default () => ({ name: 'a', commands: [{ name: 'hop', run() {} }] })", /commands\[0\]\.help must be text/],
    [
      "export default () => ({ name: 'a', commands: [{ name: 'mow', help: 'x', run() {} }] })",
      /"mow" is taken by "lawns"/,
    ],
    [
      "export default (t) => ({ name: 'a', records: { player: t.playerRecord(t.z.object({ n: t.z.int() })) } })",
      /needs a default/,
    ],
    ["export default (t) => ({ name: 'a', records: { mine: t.playerRecord(t.z.object({})) } })", /made by listRecord/],
  ])("%s", async (source, sentence) => {
    const file = modFile(source);
    const error = await loadBlueprint([], [file], () => undefined).catch((thrown) => thrown);
    expect(error.message).toMatch(sentence);
    expect(error.message).toContain(file);
  });

  test("and exit code 1", async () => {
    const { code, stderr } = await run(process.execPath, [
      SERVER,
      "--port",
      0,
      "--data",
      tempFolder(),
      "--mod",
      "no.mjs",
    ]);
    expect([code, stderr]).toEqual([1, "Cannot use the mod no.mjs: there is no such file.\n"]);
  });
});

describe("beside the rest of the town", () => {
  test("a mod's command takes the place of a social", async () => {
    const source = `commands: [{ name: "dance", help: "Dance", run: (turn) => turn.reply("Mine.") }]`;
    const ada = new TestTown({ blueprint: await loadBlueprint([], [modWith(source)], () => {}) }).join("Ada");
    expect(ada.type("dance").text).toBe("Mine.");
    expect(ada.type("socials").text).not.toContain("dance");
  });

  test("a mod cannot have a preset's name, which round start reads", async () => {
    const file = modFile("export default () => ({ name: 'lean' })");
    await expect(loadBlueprint([], [file], () => {})).rejects.toThrow('"lean" is taken by the town');
  });

  test("a race of a mod's game waits for those who have no score yet, and ends in plain words", async () => {
    const town = new TestTown({ blueprint: await loadBlueprint([], [FISHING], () => {}), tickMs: 0 });
    const [teacher, ada, bob] = town.race("2 fishing", "Ada", "Bob");
    expect(ada.type("rules").text).toBe("The game in this round has no figures to show.");
    ada.type("fish", "sleep");
    bob.type("sleep");
    expect(ada.type("sleep").text).toContain("Still awake: Bob");
    bob.type("sleep");
    expect(teacher.heard()).toMatch(
      /Fishing race:\n.*Ada +1 fish\nOrdinary play goes on, and the fishing starts afresh/,
    );
    expect(boardOf(town.world, "town").lists).toMatchObject([{ game: "fishing", rows: [{ name: "Ada" }] }]);
    expect(ada.type("debrief").text).toContain("Ada came number 1 of 1, with 1 fish.");
  });
});
