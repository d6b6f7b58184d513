/** Marks a program that plays a game on standard input and output. Each test is worth one mark. */
import type { Limits, Ran, Runner } from "../../sandbox/types.ts";
import { listed } from "../../shared/text.ts";
import type { Cases, Mark } from "../marks.ts";
import { Findings, type Fault, type Rulebook } from "./referee.ts";
import { linesOf, Tester, type Game } from "./tester.ts";

const MOST_LINES = 8;

/** Says a line that is repeated only once, as in `mow (5 times)`. */
function inBrief(lines: readonly string[]): string[] {
  const starts = [...lines.keys()].filter((i) => lines[i] !== lines[i - 1]);
  return starts.map((start, i) => {
    const count = (starts[i + 1] ?? lines.length) - start;
    return `${lines[start] || "(an empty line)"}${count > 1 ? ` (${count} times)` : ""}`;
  });
}

function labelled(label: string, lines: readonly string[]): string[] {
  const brief = inBrief(lines);
  const shown = brief.length > MOST_LINES ? [...brief.slice(0, MOST_LINES - 2), "...", ...brief.slice(-1)] : brief;
  return shown.map((line, i) => `${(i === 0 ? `${label}:` : "").padEnd(10)}${line}`);
}

function printed(lines: readonly string[], ending?: Ran): string[] {
  // A compiler's complaint is all that there is to go by when the sandbox can place no error.
  const complaint = ending?.ending === "crash" && !ending.error ? linesOf(ending.stderr) : [];
  return [
    ...labelled("Printed", lines.length > 0 ? lines : ["(nothing)"]),
    ...labelled("Errors", complaint),
    ...(ending ? labelled("Then", (ending.reason || "The program ended.").split("\n")) : []),
  ];
}

function explain({ game, turn, expected, hint }: Fault, discreet: boolean, hidden: boolean): string[] {
  const typed = game.turns.slice(0, turn ? game.turns.indexOf(turn) + 1 : 0).map(({ line }) => line);
  const { lines, prompt } = turn ?? game.opening;
  const sent = labelled("Typed", [inBrief(typed).join(", ") || "(nothing yet)"]);
  // What is expected follows from the program's own figures, so it could carry a message too.
  if (discreet) return hidden ? ["It broke this rule in a hidden game."] : ["It broke this rule.", ...sent];
  return [
    ...sent,
    ...labelled("Expected", expected),
    ...(prompt ? printed([...lines, prompt.text]) : printed(lines, game.ran)),
    ...labelled("Hint", hint ? [hint] : []),
  ];
}

function markOf(name: string, faults: readonly string[]): Mark {
  return { name, score: faults.length > 0 ? 0 : 1, maxScore: 1, lines: faults };
}

export async function checkGame(
  rulebook: Rulebook,
  runner: Runner,
  cases: Cases,
  limits?: Partial<Limits>,
): Promise<Mark[]> {
  const tester = new Tester(runner, rulebook.idle, limits);
  const found = new Findings();
  const first = await tester.meet(rulebook.mayStop);
  if (first.turns.length === 0) {
    const what = cases.discreet ? [] : printed(linesOf(first.ran.stdout), first.ran);
    return rulebook.tests.map((name) =>
      markOf(name, ["The program never read a command, so it showed no rule.", ...what]),
    );
  }
  const hidden = new Set<Game>();
  const referee = rulebook.referee(first, found, cases);
  for (let next = referee.next(); !next.done && !tester.hasGivenUp;) {
    const game = await tester.play(next.value.lines, next.value.mayStop ?? rulebook.mayStop);
    if (next.value.hidden) hidden.add(game);
    next = referee.next(game);
  }
  referee.return();

  function linesFor(test: string): string[] {
    const fault = found.faults.get(test);
    if (fault) return explain(fault, cases.discreet === true, hidden.has(fault.game));
    if (found.shown.has(test)) return [];
    const broken = rulebook.tests.filter((each) => found.faults.has(each));
    return [`No game got far enough to show this rule at work. First put right: ${listed(broken)}.`];
  }
  return rulebook.tests.map((name) => markOf(name, linesFor(name)));
}
