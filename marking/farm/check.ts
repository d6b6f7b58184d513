/** Marks a `helpers.py`. Each function scores as its worst case does: 0 for a crash, 1 if wrong, 2 if right. */
import { statSync } from "node:fs";
import { DEFAULT_RULES, type Rules } from "../../shared/rules.ts";
import type { Mark } from "../marks.ts";
import { callFunctions, type Outcome, type Outcomes } from "./calls.ts";
import { inPython, tasksOf, type Arguments, type Task, type Value } from "./tasks.ts";

const MOST_BYTES = 1024 * 1024;
const BRIEF_TASKS = tasksOf(DEFAULT_RULES);

export const FARM_TESTS = BRIEF_TASKS.map(({ name }) => name);

interface Tried extends Outcome {
  readonly given: Arguments;
  readonly right: Value;
}

function hintFor(task: Task, wrong: Tried, all: readonly Tried[]): string | undefined {
  if (wrong.shown === "None") {
    return wrong.printed
      ? "It printed something, but returned nothing. Use return in place of print."
      : "None is what a function gives when it ends without a return. Check every branch, and each spelling.";
  }
  if (typeof wrong.right === "number" && typeof wrong.value === "string") return "Return a number, not text.";
  if (typeof wrong.value === "number" && wrong.value % 1 !== 0)
    return "Return a whole number. / gives fractions, and // does not.";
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

function markOf(task: Task, outcomes: Outcomes): Mark {
  const mark = (score: number, ...lines: string[]) => ({ name: task.name, score, maxScore: 2, lines });
  if (typeof outcomes === "string") return mark(0, ...outcomes.split("\n"));
  const all = task.cases
    .slice(0, outcomes.length)
    .map((given, i): Tried => ({ ...outcomes[i], given, right: task.right(...given) }));
  const should = ({ given, right }: Tried) =>
    `${task.name}(${inPython(task, given)}) should return ${JSON.stringify(right)}`;

  const failed = all.find(({ failure }) => failure !== undefined);
  if (failed) return mark(0, `${should(failed)}, but it ${failed.failure}`);
  const wrongs = all.filter(({ value, right }) => value !== right);
  const [smallest] = wrongs;
  if (smallest) {
    const hint = hintFor(task, smallest, all);
    const tally = `${wrongs.length} of ${all.length} cases are wrong. That is the smallest.`;
    return mark(
      1,
      `${should(smallest)}, but it returned ${smallest.shown}.`,
      ...(hint ? [`Hint: ${hint}`] : []),
      ...(wrongs.length > 1 ? [tally] : []),
    );
  }
  return all.some(({ printed }) => printed)
    ? mark(2, "The answers are right, but it also prints, which will clutter the game. Take the print out.")
    : mark(2);
}

export async function checkFarm(file: string, rules: Rules): Promise<Mark[]> {
  const tasks = tasksOf(rules);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile())
    throw new Error(
      `Cannot check ${file}: ${found ? "it is not a file. Name the helpers.py itself" : "there is no such file"}.`,
    );
  if (found.size > MOST_BYTES) return tasks.map((task) => markOf(task, "The file is larger than the limit of 1 MiB."));
  const results = await callFunctions(file, rules, new Map(tasks.map(({ name, cases }) => [name, cases])));
  return tasks.map((task) => markOf(task, results.get(task.name) ?? []));
}
