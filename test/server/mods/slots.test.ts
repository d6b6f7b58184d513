import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInBlueprint, loadBlueprint } from "../../../server/blueprints.ts";
import { decodeWorld } from "../../../server/engine/codec.ts";
import { boardOf } from "../../../server/world/classroom/board/board.ts";
import { resultsOf } from "../../../server/world/classroom/debrief/results.ts";
import { suggestedMoves } from "../../../server/world/core/view.ts";
import { ROOT, tempFolder } from "../../support/processes.ts";
import { runTasks } from "../../support/tasks.ts";
import { TestTown } from "../../support/town.ts";

const FISHING = join(ROOT, "docs/examples/fishing.mjs");

async function townWith(file) {
  const faults = [];
  const blueprint = await loadBlueprint([], [file], (module, error) => faults.push({ module, error }));
  return Object.assign(new TestTown({ blueprint }), { faults });
}

/** A game called "mine", with these parts. `t` is the toolkit. */
function townOf(parts) {
  const file = join(tempFolder(), "mine.mjs");
  writeFileSync(
    file,
    `export default (t) => {
      const mine = t.playerRecord(t.z.object({ gem: t.z.int().default(3), money: t.z.int().default(10) }));
      const broken = () => null.x;
      const score = { title: "Gems", order: { gem: "most" }, live: (w, id) => ({ figures: mine.of(w, id) }), line: () => ({ score: "gems" }) };
      return { name: "mine", records: { player: mine }, score, ${parts} };
    };`,
  );
  return townWith(file);
}

test("an angler is given the fishing errand, and earns its ribbon", async () => {
  const town = await townWith(FISHING);
  const ada = town.join("Ada");
  let said = "";
  for (let i = 0; i < 14 && !said.includes("15 of 15"); i++) said = ada.type("errands skip").text;
  expect(said).toMatch(/banquet lacks a fish course.*\nErrand 15 of 15\. Type: fish/);
  expect(ada.type("ribbons").text).toMatch(/\[ \] Hooked +Catch a fish\nNeighbourliness/);
  ada.type("fish");
  town.tick(10);
  expect(ada.heard("ribbon", "errand")).toMatch(/You caught[^]*I declare you a local[^]*You earn a ribbon: Hooked!/);
  town.restart();
  expect(town.join("Ada").type("ribbons").text).toContain("[x] Hooked");
  town.world = decodeWorld(town.records(), { ...town.world.settings, blueprint: builtInBlueprint() });
  expect(town.join("Ada").type("ribbons").text).toContain("You have 1 of the 22 ribbons.");
  expect(town.faults).toEqual([]);
});

test("a round of fishing has a debrief, and the board does not take fish for dollars", async () => {
  const town = await townWith(FISHING);
  const [, ada] = town.race("3 fishing", "Ada");
  for (const line of ["fish", "look", "fish"]) {
    ada.type(line);
    town.tick(30);
  }
  expect(ada.type("debrief").text).toMatch(
    /with 2 fish\.\n.*\nYour catch by the end of each day:\n +Day +Ada\n +1 Mon +1 fish\n +2 Tue +1 fish\n +3 Wed +2 fish$/,
  );
  expect(boardOf(town.world, "town")).toMatchObject({ chart: [], finale: { curves: [] } });
  expect(town.faults).toEqual([]);
});

test("a mod's game has a par, and a share of it for the grades", async () => {
  const town = await townOf(`adds: [t.DEBRIEFS.add({
    heading: "Takings:",
    tally: () => ({ amount: 100 }),
    par: ({ days }) => ({ days, balanceCents: 400, plan: [{ move: "dig", balanceCents: 400 }] }),
  })]`);
  const [teacher, ada] = town.race("1 mine", "Ada");
  town.tick(30);
  runTasks(town);
  expect(ada.type("debrief").text).toMatch(/25% of par[^]*\$4\.00 after 1 day[^]*1 Mon +\$1\.00 +\$4\.00 +dig/);
  expect(resultsOf(town.world, 1).get(ada.id).percentOfPar).toBe(25);

  teacher.confirm("round start 1 mine");
  teacher.type("resume");
  town.tick(30);
  runTasks(town);
  expect([1, 2].map((round) => resultsOf(town.world, round).get(ada.id).percentOfPar)).toEqual([25, 25]);
});

test("a mod's move that leads goes before those that do not", async () => {
  const town = await townOf(`moves: () => [{ label: "Dig", line: "dig" }, { label: "Pan", line: "pan", leads: true }]`);
  const lines = suggestedMoves(town.world, town.join("Ada").id).map(({ line }) => line);
  expect(lines.slice(0, 3)).toContain("pan");
});

const CAVE = `({ ...t.findPlace(w, "square"), id: "mine:cave", name: "cave", description: "Mine." })`;

/** What to add, with F for its function; that function; and a teacher's lines that should then show "Mine". */
const CASES = [
  [`EXPERTISE.add({ who: "seed seller", topics: { gems: F } })`, `() => ["Mine"]`, "ask seed seller about gems"],
  ["GLANCES.add({ roster: F })", `() => "Mine"`, "roster"],
  ["GLANCES.add({ portrait: F })", `() => ["Mine"]`, "look Ada"],
  [`GLANCES.add({ holding: { place: "garden", table: mine, show: F } })`, `() => "Mine"`, "look"],
  ["RACE_PARTS.add({ beforeStart: F })", `(turn) => turn.reply("Mine")`, "round start 2"],
  ["DAY_PARTS.add({ notes: F })", `() => ["Mine"]`, "time"],
  ["DAY_PARTS.add({ checkBeforeSleep: F })", `() => { throw new t.Refusal("not_allowed", "Mine"); }`, "sleep"],
  [`BELONGINGS.add({ names: ["gems"], look: F })`, `() => ["Mine"]`, "look gems"],
  ["SIGHTS.add(F)", `() => ["Mine"]`, "look scarecrow"],
  ["SCENERY.add(F)", `() => [{ description: "", things: new Map([["scarf", "Mine"]]) }]`, "look scarf"],
  ["SOCIAL_TARGETS.add(F)", `() => ({ name: "Mine" })`, "wave scarecrow"],
  [`DESTINATIONS.add((w) => ${CAVE}), t.EXTRA_PLACES.add(F)`, `(w) => ${CAVE}`, "go cave"],
  ["CLOSED_PLACES.add(F)", `(w, id) => (id === "coop" || id === "square" ? "Shut" : "Mine")`, "go bandstand"],
  ["HINTS.add(F)", `() => "Mine"`, "zzyzx"],
  ["REWORDINGS.add(F)", `() => ({ hint: "Mine" })`, "zzyzx away"],
  [
    "NAME_CHECKS.add(F)",
    `(w, name) => { if (name === "Gem") throw new t.Refusal("name_taken", "Mine"); }`,
    "rename Ada Gem",
  ],
  ["WRITINGS.add({ list: F, takeDown() {} })", `() => ["Mine"]`, "scrub Ada"],
];

test.each(CASES)("%s is asked, and stops nothing if it throws", async (addition, works, line) => {
  async function play(own) {
    const town = await townOf(`adds: [t.${addition.replace(/\bF\b/, () => own)}]`);
    town.join("Ada");
    const teacher = town.teacher();
    const { text, code } = line.startsWith("round") ? teacher.confirm(line) : teacher.type(line);
    return { text, code, blamed: town.faults.map(({ module }) => module) };
  }
  expect(await play(works)).toMatchObject({ text: expect.stringContaining("Mine"), blamed: [] });
  const { code, blamed } = await play("broken");
  expect([code === "internal_error", blamed]).toEqual([false, ["mine"]]);
});

test("a mod has a switch and a preference", async () => {
  const town = await townOf(`
    status: (w) => "Digging: " + t.isAllowed(w, { name: "digging", startsOn: true }),
    adds: [
      t.SWITCHES.add({ name: "digging", startsOn: true }),
      t.PREFERENCES.add({ name: "lamp", values: ["on"], detail: "A lamp.", set: (turn) => turn.reply("Lit.") }),
    ]`);
  const teacher = town.teacher();
  expect(teacher.type("allow digging off", "status").lines).toContain("Digging: false");
  expect(teacher.type("set lamp on").text).toBe("Lit.");
});

test("a mod's goods are traded, and offers of them go when the mod does", async () => {
  const town = await townOf(`adds: [t.STOCKS.add({
    game: "mine", goods: ["gem"], detail: "Gems.", purse: { label: "Coins", places: [], amount: () => "some" },
    parsePrice: t.parseCount, showPrice: (price) => price + " coins", ceiling: () => ({ most: 99, words: "99" }),
    held: (w, id, what) => mine.of(w, id)[what], setHeld: (turn, id, what, n) => mine.update(turn, id, { [what]: n }),
  })]`);
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  ada.type("offer 2 gems for 4", "offer 1 gem for 1");
  expect(bob.type("accept 1").code).toBeUndefined();
  expect(JSON.parse(town.records().get(`mine.player:${bob.id}`))).toEqual({ gem: 5, money: 6 });
  town.world = decodeWorld(town.records(), { ...town.world.settings, blueprint: builtInBlueprint() });
  town.act(undefined, (turn) => turn.callHooks("open", (hooks) => hooks.open(turn)));
  expect(town.join("Bob").type("offers").text).toMatch(/no offers/i);
  expect(town.faults).toEqual([]);
});

test("a refusal undoes its listener alone and is told, and one in a hook is logged", async () => {
  const refuse = `(turn) => { mine.update(turn, 1, { gem: 9 }); throw new t.Refusal("not_allowed", "Not now."); }`;
  const town = await townOf(`onDeed: { plant: ${refuse}, harvest: ${refuse} }, on: { dawn: ${refuse} }`);
  const ada = town.join("Ada");
  expect(ada.type("buy 1 seed", "plant")).toMatchObject({ code: undefined, text: expect.stringMatching(/Not now\.$/) });
  town.tick(29);
  expect([ada.heard(), town.faults]).toEqual([expect.stringMatching(/harvested[^]*Not now/), []]);
  town.tick(1);
  expect([town.records().has("mine.player:1"), town.faults.map(({ module }) => module)]).toEqual([false, ["mine"]]);
});

test.each([
  ["adds: [{}]", "its adds[0] must be made by a slot"],
  ["adds: [t.SIGHTS.add(5)]", "its adds[0].values[0] must be a function"],
  [`adds: [t.DEBRIEFS.add({ heading: "x", taly() {} })]`, 'has no part "taly". Did you mean tally?'],
  [`commands: () => [{ name: "dig", run() {} }]`, "its commands[0].help must be text"],
])("%s stops the start", async (parts, sentence) => {
  await expect(townOf(parts)).rejects.toThrow(sentence);
});
