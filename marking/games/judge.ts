/** Finds where one played game parts from the rules. */
import type { Ran } from "../../client-cli/homework/running/scratch.ts";
import type { Played } from "./tester.ts";
import {
  compareLines,
  promptText,
  type Difference,
  type Prompt,
  type Printed,
  type Rulebook,
  type Trial,
} from "./referee.ts";

export interface Fault extends Difference {
  /** What had been typed by then. */
  readonly typed: readonly string[];
  /** False when it is slow or pointless to look for a shorter game. */
  readonly shortens: boolean;
}

/** These show in every game, and a slip in one does not disturb the rest. */
const ALWAYS_JUDGED = new Set(["welcome", "prompt", "time", "days"]);

export function endingOf({ ending, stderr, signal }: Ran): string {
  if (ending === "timeout") return "It took too long, and was stopped. Look for a loop that never ends.";
  if (ending === "flood") return "It printed without end, and was stopped. Look for a loop that never ends.";
  if (ending === "done") return "It ended.";
  const lines = stderr
    .split("\n")
    .map((line) => line.trim().slice(0, 200))
    .filter(Boolean);
  const cause =
    lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ??
    lines.find((line) => /error|exception/i.test(line)) ??
    lines.at(-1);
  const place = lines.findLast((line) => /^File ".*", line \d+/.test(line))?.match(/line \d+/)?.[0];
  return `It crashed${place ? ` on ${place}` : ""}: ${cause ?? signal ?? "its exit code was not 0"}`;
}

function compareForm(prompt: Prompt | undefined): Difference[] {
  return prompt ? compareLines("prompt", [promptText(prompt.time, prompt.dollars)], [prompt.text]) : [];
}

export function judgeQuit(rulebook: Rulebook, { replies: [, reply], ran }: Played): Difference[] {
  const { farewell } = rulebook.newReferee();
  // A C program with "void main" ends with any exit code at all.
  const ended = ran.ending === "done" || (ran.ending === "crash" && ran.stderr === "");
  const got = reply?.prompt ? `another prompt, ${reply.prompt.text}` : ended ? undefined : endingOf(ran);
  if (got) return [{ test: "quit", expected: "the program to end", got }];
  return farewell ? compareLines("quit", [farewell], reply?.lines ?? []) : [];
}

/** The faults of the first step that has any which `counts`. */
export function judge(
  rulebook: Rulebook,
  trial: Trial,
  { replies, ran }: Played,
  counts: (test: string) => boolean,
): Fault[] {
  const referee = rulebook.newReferee();
  const { only, blame } = trial;
  const faults = (differences: readonly Difference[], steps: number, shortens = ran.ending !== "timeout") =>
    differences
      .filter(({ test }) => ALWAYS_JUDGED.has(test) || only === undefined || test === only)
      .map((each) => (blame && !ALWAYS_JUDGED.has(each.test) ? { ...each, test: blame } : each))
      .filter(({ test }) => counts(test))
      .map((each) => ({ ...each, typed: trial.lines.slice(0, steps), shortens }));
  const endedEarly = (test: string): Difference => ({
    test: only ?? test,
    expected: "a reply, and the next prompt",
    got: endingOf(ran),
  });

  const [opening, ...rest] = replies;
  let before = opening?.prompt;
  if (!opening || !before) return faults([endedEarly("prompt")], 0, false);
  const found = faults([...referee.opening(opening.lines, before), ...compareForm(before)], 0);
  const isEnough = () => found.some(({ test }) => !ALWAYS_JUDGED.has(test) || (only === undefined && test === "time"));

  for (const [i, line] of trial.lines.entries()) {
    const reply: Printed = rest[i] ?? { lines: [], prompt: undefined };
    const { test, differences, over } = referee.step(line, before, reply);
    if (!reply.prompt && !over) return [...found, ...faults([endedEarly(test)], i + 1)];
    found.push(...faults([...differences, ...compareForm(reply.prompt)], i + 1));
    if (over || !reply.prompt || isEnough()) return found;
    before = reply.prompt;
  }
  if (!trial.mustFinish || !only) return found;
  const unfinished = { test: only, expected: "the game to be won by now", got: before.text };
  return [...found, ...faults([unfinished], trial.lines.length, false)];
}
