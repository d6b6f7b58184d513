import { describe, expect, test } from "vitest";
import { diceFor } from "../../../marking/chance.ts";
import { farmHandout } from "../../../marking/handouts.ts";
import { DEFAULT_RULES } from "../../../shared/rules.ts";
import { assignmentOf, lost, solution, verdictOf } from "../support.ts";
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

async function outcomeOf({ name, text, rules }) {
  const assignment = assignmentOf(name);
  const isFarm = assignment === "chickens";
  const isHarmless = await (isFarm
    ? keepsToFarm(name, text, rules[0], farmHandout(DEFAULT_RULES))
    : keepsToGame(assignment, name, text));
  const verdict = await verdictOf(name, text, { limits: isFarm ? { workSeconds: 1 } : LIMITS });
  if (verdict.status === "not_run") return [isHarmless ? "UNFAIR" : "not run", verdict.reason];
  const tests = Object.keys(lost(verdict.marks));
  if (isHarmless) return [tests.length === 0 ? "harmless" : "UNFAIR", tests];
  if (tests.length === 0) return ["MISSED"];
  const blamed = verdict.marks.filter(
    ({ score, maxScore, lines }) => score < maxScore && !/^No game got/.test(lines[0]),
  );
  if (tests.length === verdict.marks.length) return ["lost all"];
  if (!tests.some((test) => rules.includes(test))) return ["MISBLAMED", tests];
  return [tests.length === 1 ? "lost its mark alone" : blamed.length === 1 ? "hid later rules" : "broke others", tests];
}

describe.each(PROGRAMS)("%s", (name) => {
  const source = solution(name);

  test("is right, by the marker and by the oracle", async () => {
    expect(await outcomeOf({ name, text: source, rules: ["hatch"] })).toEqual(["harmless", []]);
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
      const counts = {};
      const wrong = [];
      for (const mutant of mutants) {
        const [outcome, detail = ""] = await outcomeOf(mutant);
        counts[outcome] = (counts[outcome] ?? 0) + 1;
        if (/^[A-Z]/.test(outcome)) wrong.push(`${outcome} ${mutant.change} (${detail})`);
        if (process.env.LOG && outcome !== "lost its mark alone")
          process.stderr.write(`${outcome} ${mutant.change.slice(0, 150)} (${detail})\n`);
      }
      if (IS_WHOLE) process.stderr.write(`${name}: ${mutants.length} mutants, ${JSON.stringify(counts)}\n`);
      expect(wrong).toEqual([]);
    },
  );
});
