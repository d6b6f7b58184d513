/** The programs of docs/workshop.md and the README, run in the town. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jobsOf } from "../../server/world/commons/jobs/work.ts";
import { snakeCase, TOWN_NAMES } from "../../shared/workshop/names.ts";
import { ROOT } from "../support/processes.ts";
import { runPrograms } from "../support/tasks.ts";
import { TestTown } from "../support/town.ts";

const [page, readme] = ["docs/workshop.md", "README.md"].map((file) => readFileSync(join(ROOT, file), "utf8"));
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, block]) => block);
const [flowers, farmhand] = blocks(page, "python");

async function resultOf(name, text, line) {
  const town = new TestTown();
  const ada = town.join("Ada");
  town.act(ada.id, { kind: "save", name, text });
  ada.type(line);
  const [result] = await runPrograms(town);
  return result;
}

test("the first program gets three stars, and its slip the sentence that is shown", async () => {
  expect(await resultOf("flowers.py", flowers, "submit flowers")).toMatchObject({ stars: 3 });
  const { text } = await resultOf("flowers.py", flowers.replace("plant()", "plant"), "try flowers");
  expect(text).toContain(blocks(page, "text")[0]);
});

test.each([
  ["a.py", farmhand, /Day 14, Sun: .* chickens\. \| Left: \d+/],
  ["a.py", blocks(readme, "python")[0], /Day 14, Sun: .* chickens\./],
  ["a.js", blocks(page, "js")[0], /bought.*scissors[^]*\| Day 14 ends with \d+/],
])("a farmhand in %s works for two weeks on a new account", async (name, program, shown) => {
  const { text, error } = await resultOf(name, program, `try ${name}`);
  expect(error).toBeUndefined();
  expect(text).toMatch(shown);
});

test("the page has the real starter, every job and every name", () => {
  const town = new TestTown();
  expect(town.join("Ada").type("edit farmhand.py", "show farmhand.py").text).toContain(farmhand.trim());
  const jobs = jobsOf(town.world.blueprint).map(({ name }) => name);
  const names = Object.values(TOWN_NAMES).flatMap((each) => Object.keys(each).map(snakeCase));
  expect([...jobs, ...names].filter((name) => !page.includes(`${name}\``))).toEqual([]);
});
