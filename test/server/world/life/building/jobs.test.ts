import { describe, expect, test } from "vitest";
import { handedIn, submissionsOf } from "../../../../../server/world/commons/jobs/work.ts";
import { query } from "../../../../../server/world/core/inputs/dispatch.ts";
import { runPrograms } from "../../../../support/tasks.ts";
import { TestTown } from "../../../../support/town.ts";
import { ANSWERS, homeWithSphinx } from "../../workshop/jobs/answers.ts";

const HOME = ANSWERS.puzzle.yaml;

function setUp() {
  const town = new TestTown();
  const ada = town.join("Ada");
  const save = (name, text) => town.act(ada.id, { kind: "save", name, text });
  async function run(line) {
    const { code, text } = ada.type(line);
    expect(code, text).toBeUndefined();
    return (await runPrograms(town)).at(-1);
  }
  return { town, ada, save, run };
}

const failedIn = ({ text }) => Array.from(text.matchAll(/^Not yet: ([a-z ]+[a-z])/gm), ([, name]) => name);

describe("puzzle", () => {
  test("starts from a dug room, and a bare try means it", async () => {
    const { ada, save, run } = setUp();
    save("flowers.py", "");
    expect(ada.type("job puzzle").text).toMatch(/To begin, type: edit home.yaml\n/);
    expect(ada.type("try puzzle").text).toMatch(/no home.yaml yet. To begin it, type: edit home.yaml$/);
    expect(ada.type("try puzzle flowers.py").text).toMatch(/reads only your home.yaml/);
    ada.type("home", "dig north vault");
    expect((await run("try")).text).toMatch(
      /^Passed: a second room[^]*Hint: Change the exit[^]*2 of 10.*edit home.yaml/,
    );
  });

  const [KEY, PRIZE] = ["a key to win", "a prize"];
  const levers = Array.from({ length: 10 }, (_, i) => `f${i}`);
  test.each([
    ["a key that lies about", HOME.replace("Rusty.", "Rusty., place: home"), [KEY]],
    ["a key that nothing gives", HOME.replace(", give: iron key", ""), [KEY, PRIZE]],
    ["a verb that needs the prize", HOME.replace("push: {", "push: { needs: ruby,"), [KEY, PRIZE]],
    ["a prize outside", HOME.replace("place: cellar", "place: home"), [PRIZE]],
    [
      "a way round",
      HOME.replace("exits:", "exits:\n      up: cellar"),
      ["a locked door", KEY, "a clue at the door", PRIZE],
    ],
    ["Windows line ends and a BOM", `\uFEFF${HOME.replaceAll("\n", "\r\n")}`, []],
    [
      "a coin that is needed twice",
      `${HOME}  coin: { description: One., place: home }`.replace(
        "push: {",
        "feed: { needs: coin, take: coin, set: fed }\n          push: { needs: [coin, fed],",
      ),
      [KEY, PRIZE],
    ],
    [
      "a key that comes only to those who leave the coin alone",
      `${HOME}  coin: { description: One., place: home }`.replace(
        /push: (.*)/,
        "push: { needs: coin, say: Thief., otherwise: $1 }",
      ),
      [],
    ],
    [
      "ten levers to pull, among thirty",
      HOME.replace("push: {", `push: { needs: [${levers.join(", ")}],`).replace(
        "verbs:\n",
        `$&${Array.from({ length: 30 }, (_, i) => `          pull${i}: { set: f${29 - i} }\n`).join("")}`,
      ),
      [],
    ],
  ])("judges %s", async (_, text, failed) => {
    const { save, run } = setUp();
    save("home.yaml", text);
    const tried = await run("try puzzle");
    expect(tried.error).toBeUndefined();
    expect(failedIn(tried)).toEqual(failed);
  });

  test("shows a solution that works in the real home", async () => {
    const { ada, save, run } = setUp();
    save("home.yaml", HOME);
    const [, lines] = /got in with: (.*)/.exec((await run("try puzzle")).text);
    expect(ada.type("home", ...lines.split("; ")).text).toMatch(/Damp/);
  });

  test("names a fault's line, once", async () => {
    const { save, run } = setUp();
    save("home.yaml", HOME.replace("to: cellar", "to: celar"));
    expect((await run("try puzzle")).text.match(/line 5: .*Did you mean cellar/g)).toHaveLength(1);
    const { text } = await run("submit puzzle");
    expect(text.match(/cannot read your home.yaml.*try puzzle|Hint/g)).toHaveLength(1);
  });
});

describe("sphinx", () => {
  test("the model answer works for a real visitor", async () => {
    const { town, save } = setUp();
    save("home.yaml", homeWithSphinx("py"));
    save("sphinx.py", ANSWERS.sphinx.py);
    const bob = town.join("Bob");
    bob.type("visit Ada");
    for (const line of ["poke sphinx", "rub sphinx", "prod sphinx", "answer sphinx an egg"]) {
      expect(bob.type(line).text, line).toBe("");
      await runPrograms(town);
    }
    expect(bob.type("inventory").text).toMatch(/Ada's medal/);
  });

  test("starts from its own starter, needs its place in the home, and may use the home's items", async () => {
    const { ada, save, run } = setUp();
    save("home.yaml", homeWithSphinx("py").replace(/ {2}medal.*/, ""));
    expect(ada.type("edit sphinx.py", "show sphinx.py").text).toMatch(/cheese/);
    save("sphinx.py", ANSWERS.sphinx.py.replace('give("medal")', '$&; visit.give("ruby"); visit.go("cellar")'));
    expect((await run("try sphinx")).text).toMatch(/items has no medal[^]*16 of 20/);
    save("home.yaml", homeWithSphinx("js"));
    expect(failedIn(await run("try sphinx"))).toEqual(["in your home"]);
    save("home.yaml", "places: [");
    expect((await run("try sphinx")).text).toMatch(/home.yaml, line 1/);
  });
});

test("both are set work, marked on the files as they were handed in, even with building off", async () => {
  const { town, ada, save, run } = setUp();
  const teacher = town.teacher();
  for (const job of ["puzzle", "sphinx"]) teacher.confirm(`assign ${job} due in 2 weeks`);
  teacher.type("allow building off");
  save("home.yaml", homeWithSphinx("js"));
  save("sphinx.js", ANSWERS.sphinx.js);
  expect(query(town.world, "workOf", ada.id, "puzzle").draft).toEqual([["home.yaml", homeWithSphinx("js")]]);
  ada.type("submit puzzle", "submit sphinx");
  save("home.yaml", "");
  await run("jobs");
  const [{ cells }] = query(town.world, "workRows", [ada.id]);
  expect([cells.puzzle.mark, cells.sphinx.mark]).toEqual([10, 20]);
  const filesOf = (job) => Object.keys(handedIn(town.world, submissionsOf(town.world, ada.id, job)[0].id).files);
  expect(["puzzle", "sphinx"].map(filesOf)).toEqual([["home.yaml"], ["sphinx.js", "home.yaml"]]);
});
