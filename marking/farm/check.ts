/** Marks the farm's seven functions. Each scores as its worst case does: 0 for a crash, 1 if wrong, 2 if right. */
import { isDeepStrictEqual } from "node:util";
import { DEFAULT_RULES, type Rules } from "../../shared/rules.ts";
import type { Cases, Mark, Marked } from "../marks.ts";
import { callFunctions, nameIn, type Answer, type Helpers, type Outcome } from "./calls.ts";
import { inPython, tasksOf, type Arguments, type Task, type Value } from "./tasks.ts";

const BRIEF_TASKS = tasksOf(DEFAULT_RULES);

export const FARM_TESTS = BRIEF_TASKS.map(({ name }) => name);

interface Tried extends Answer {
  readonly given: Arguments;
  readonly right: Value;
}

function hintFor(task: Task, wrong: Tried, all: readonly Tried[]): string | undefined {
  if (wrong.shown === "None" || wrong.shown === "undefined") {
    return wrong.printed
      ? "It printed something, but returned nothing. Use return in place of print."
      : `${wrong.shown} is what a function gives when it ends without a return. Check every branch, and each spelling.`;
  }
  if (typeof wrong.right === "number" && typeof wrong.value === "string") return "Return a number, not text.";
  if (typeof wrong.value === "number" && wrong.value % 1 > 0) return "Return a whole number. / gives fractions.";
  const brief = BRIEF_TASKS.find(({ name }) => name === task.name);
  if (all.every(({ given, value }) => brief?.right(...given) === value)) {
    return "These answers are right for other figures. Take yours from your own instructions.md.";
  }
  // Several slips may explain one case. The likeliest explains the most, and a good half of all that are wrong.
  const wrongs = all.filter(({ value, right }) => value !== right);
  const explained = (slip: Task["slips"][number], tried: readonly Tried[]) =>
    tried.filter(({ given, value }) => slip.answer(...given) === value).length;
  return task.slips
    .filter((slip) => explained(slip, [wrong]) === 1 && explained(slip, wrongs) * 2 >= wrongs.length)
    .sort((a, b) => explained(b, all) - explained(a, all))[0]?.hint;
}

function markOf(task: Task, cases: readonly Arguments[], outcome: Outcome, label: string, discreet = false): Mark {
  const mark = (score: number, ...lines: (string | false | undefined)[]) => ({
    name: task.name,
    score,
    maxScore: 2,
    lines: lines.flatMap((line) => (line ? line.split("\n") : [])),
  });
  const { answers, failure } = outcome;
  if (!answers) return mark(0, discreet ? "The file could not be imported, or it lacks this function." : failure);
  const should = (given: Arguments) =>
    `${label}(${inPython(task, given)}) should return ${JSON.stringify(task.right(...given))}`;
  const discreetly = (failing: readonly Arguments[], what: string) => {
    const open = task.samples.find((sample) => failing.some((given) => isDeepStrictEqual(sample, given)));
    return open ? `${should(open)}, but it ${what}.` : `In a hidden case, it ${what}.`;
  };

  const failed = cases[answers.length];
  if (failed) return mark(0, discreet ? discreetly([failed], "gave no answer") : `${should(failed)}. ${failure}`);
  const all = answers.map((answer, i): Tried => {
    const given = cases[i] ?? [];
    return { ...answer, given, right: task.right(...given) };
  });
  const wrongs = all.filter(({ value, right }) => value !== right);
  const [smallest] = wrongs;
  if (!smallest) {
    const prints = !discreet && all.some(({ printed }) => printed);
    return mark(2, prints && "The answers are right, but it also prints, which will clutter the game.");
  }
  const returned = `${should(smallest.given)}, but it returned ${smallest.shown}.`;
  if (task.forgiven?.fits(all)) return mark(2, !discreet && returned, `This costs no mark. ${task.forgiven.hint}`);
  const hint = hintFor(task, smallest, all);
  const given = wrongs.map((wrong) => wrong.given);
  if (discreet) return mark(1, discreetly(given, "gave a wrong answer"), hint && `Hint: ${hint}`);
  return mark(
    1,
    returned,
    smallest.printed && `It printed: ${smallest.printed.split("\n")[0]}`,
    hint && `Hint: ${hint}`,
    wrongs.length > 1 && `${wrongs.length} of ${all.length} cases are wrong. That is the smallest.`,
  );
}

export async function checkFarm(helpers: Helpers, rules: Rules, { seed, openOnly, discreet }: Cases): Promise<Marked> {
  const tasks = tasksOf(rules, seed);
  const casesOf = ({ cases, samples, telltales }: Task) => (openOnly ? samples : [...cases, ...samples, ...telltales]);
  const outcomes = await callFunctions(helpers, new Map(tasks.map((task) => [task.name, casesOf(task)])));
  const outcomeOf = ({ name }: Task) => outcomes.get(name) ?? {};
  return {
    status: "marked",
    marks: tasks.map((task) =>
      markOf(task, casesOf(task), outcomeOf(task), nameIn(helpers.language, task.name), discreet),
    ),
    telltales: (openOnly || discreet ? [] : tasks).map(
      (task) =>
        outcomeOf(task)
          .answers?.slice(task.cases.length + task.samples.length)
          .map(({ value }) => value) ?? [],
    ),
  };
}
