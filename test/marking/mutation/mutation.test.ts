import { describe, expect, test } from "vitest";
import { diceFor } from "../../../marking/chance.ts";
import { farmHandout } from "../../../marking/handouts.ts";
import { DEFAULT_RULES } from "../../../shared/rules.ts";
import { assignmentOf, solution, verdictOf } from "../support.ts";
import { mutantsOf } from "./mutants.ts";
import { IS_WHOLE, keepsToFarm, keepsToGame, LIMITS } from "./oracles.ts";

const SEEDED_PART = 5;
const PROGRAMS = [
  "landscaper.py",
  "landscaper_by_branches.py",
  "landscaper.js",
  "zuckerville.py",
  "zuckerville_by_class.py",
  "zuckerville.mjs",
  "helpers.py",
  "helpers_by_loops.py",
  "helpers.js",
];

const FAULTS = ["survived", "harmless, but lost a mark", "blamed on another rule"];

/** What became of a mutant, and the tests that were blamed. A test that no game got as far as is lost, but not blamed. */
async function outcomeOf({ name, text, rules }) {
  const assignment = assignmentOf(name);
  const isFarm = assignment === "chickens";
  const isHarmless = await (isFarm
    ? keepsToFarm(name, text, rules[0], farmHandout(DEFAULT_RULES))
    : keepsToGame(assignment, name, text));
  const verdict = await verdictOf(name, text, { limits: isFarm ? { workSeconds: 1 } : LIMITS });
  if (verdict.status === "not_run")
    return { outcome: isHarmless ? "harmless, but lost a mark" : "not run", blamed: [] };
  const short = verdict.marks.filter(({ score, maxScore }) => score < maxScore);
  const blamed = short.filter(({ lines }) => !lines[0].startsWith("No game got")).map((mark) => mark.name);
  // From outside, a crash in the code for one rule is a fault of the command that ran into it.
  const endedEach = short.every(({ name: test, lines }) => !blamed.includes(test) || /^Then:/m.test(lines.join("\n")));
  const isOwn = (test) => rules.includes(test);
  const [outcome] = Object.entries({
    harmless: isHarmless && short.length === 0,
    "harmless, but lost a mark": isHarmless,
    survived: short.length === 0,
    "could not start": blamed.length === verdict.marks.length,
    "ended in other rules' turns": endedEach && !blamed.every(isOwn),
    "blamed on another rule": !blamed.some(isOwn),
    "broke other rules too": !blamed.every(isOwn),
    "lost several marks": short.length > 1,
    "lost its one mark": true,
  }).find(([, isSo]) => isSo);
  return { outcome, blamed };
}

describe.each(PROGRAMS)("%s", (name) => {
  const source = solution(name);

  test("is right, by the marker and by the oracle", async () => {
    expect(await outcomeOf({ name, text: source, rules: ["hatch"] })).toEqual({ outcome: "harmless", blamed: [] });
  });

  test(
    "each mutant that breaks a rule loses that rule's mark, and the rest lose none",
    { timeout: IS_WHOLE ? 3_600_000 : undefined },
    async () => {
      const all = mutantsOf(name, source);
      const dice = diceFor("mutants", name);
      const mutants = IS_WHOLE
        ? all
        : Array.from({ length: SEEDED_PART }, () => all.splice(dice(0, all.length - 1), 1)[0]);
      const changes = {};
      for (const mutant of mutants) {
        const { outcome, blamed } = await outcomeOf(mutant);
        (changes[outcome] ??= []).push(`${mutant.change} (${blamed.join()})`);
      }
      if (IS_WHOLE) {
        const counts = Object.entries(changes).map(([outcome, { length }]) => `${length} ${outcome}`);
        const odd = ["broke other rules too", "not run"].flatMap((outcome) =>
          (changes[outcome] ?? []).map((change) => `${outcome}: ${change}`),
        );
        console.log([`${name}, ${mutants.length} mutants: ${counts.join(", ")}`, ...odd].join("\n  "));
      }
      expect(FAULTS.flatMap((fault) => changes[fault]?.map((change) => `${fault}: ${change}`) ?? [])).toEqual([]);
    },
  );
});
