/** Marks a program that plays a game on standard input and output. Each test is worth one mark. */
import { range } from "../chance.ts";
import type { Mark } from "../marks.ts";
import type { Scratch } from "../../client-cli/homework/running/scratch.ts";
import { endingOf, judge, judgeQuit, type Fault } from "./judge.ts";
import { Tester, type Played } from "./tester.ts";
import type { Rulebook, Trial } from "./referee.ts";

/** For all of one program's faults. It bounds only how short the reported games get, never a score. */
const SHORTENING_MS = 3000;

/** `mow (5 times), upgrade`. */
function inBrief(lines: readonly string[]): string {
  const starts = range(0, lines.length - 1).filter((i) => lines[i] !== lines[i - 1]);
  const runs = starts.map((start, i) => [lines[start], (starts[i + 1] ?? lines.length) - start] as const);
  return runs.map(([line, count]) => (count > 1 ? `${line} (${count} times)` : line)).join(", ");
}

function explain({ typed, expected, got, hint }: Fault): string[] {
  return [
    typed.length > 0 ? `After:    ${inBrief(typed)}` : "At the start of the game",
    `Expected: ${expected}`,
    `Got:      ${got}`,
    ...(hint ? [`Hint:     ${hint}`] : []),
  ];
}

function noPrompt({ replies: [opening], ran }: Played): string[] {
  const last = opening?.lines.at(-1);
  return [
    "The program printed no prompt like [0 $0] Command: on standard output, so nothing could be marked.",
    ...(last === undefined ? [] : [`Its last line was: ${last}`]),
    endingOf(ran),
  ];
}

/** Leaves out ever smaller stretches of the game, for as long as the same test still fails. */
async function shorten(
  rulebook: Rulebook,
  tester: Tester,
  trial: Trial,
  fault: Fault,
  deadline: number,
): Promise<Fault> {
  let best = fault;
  for (let size = best.typed.length >> 1; size > 0 && fault.shortens; size >>= 1) {
    for (let from = 0; from + size < best.typed.length && performance.now() < deadline;) {
      const lines = best.typed.toSpliced(from, size);
      const [shorter] = rulebook.isFair(lines)
        ? judge(
            rulebook,
            { ...trial, lines, mustFinish: false },
            await tester.play(lines),
            (test) => test === fault.test,
          )
        : [];
      if (shorter?.shortens) best = shorter;
      else from += size;
    }
  }
  return best;
}

/** With `briefly`, a failure is reported in the game that found it, which saves time when only the score is wanted. */
export async function checkGame(
  rulebook: Rulebook,
  scratch: Scratch,
  command: readonly string[],
  briefly = false,
): Promise<Mark[]> {
  const mark = (name: string, lines: readonly string[]) => ({
    name,
    score: lines.length > 0 ? 0 : 1,
    maxScore: 1,
    lines,
  });
  const tester = new Tester(scratch, command);
  const first = await tester.learnToType(rulebook.warmUp);
  if (!first.replies[0]?.prompt) return rulebook.tests.map((name) => mark(name, noPrompt(first)));

  const failed = new Map<string, { fault: Fault; trial: Trial; ran: Played["ran"] }>();
  const quitting = await tester.play([], true);
  if (
    [first, quitting].every(
      ({ replies, ran }) => ran.ending === "timeout" && !replies[1]?.prompt && !replies[1]?.lines.length,
    )
  ) {
    return rulebook.tests.map((name) =>
      mark(name, ["The program answered no command, not even quit.", endingOf(quitting.ran)]),
    );
  }
  for (const difference of judgeQuit(rulebook, quitting)) {
    failed.set("quit", {
      fault: { ...difference, typed: ["quit"], shortens: false },
      trial: { lines: [] },
      ran: quitting.ran,
    });
  }
  for (const trial of rulebook.trials(failed)) {
    if ([trial.only ?? [], trial.needs ?? []].flat().some((test) => failed.has(test))) continue;
    const played = await tester.play(trial.lines);
    for (const fault of judge(rulebook, trial, played, (test) => !failed.has(test))) {
      if (!failed.has(fault.test)) failed.set(fault.test, { fault, trial, ran: played.ran });
    }
  }

  const marks: Mark[] = [];
  for (const name of rulebook.tests) {
    const { fault, trial, ran } = failed.get(name) ?? {};
    if (!fault || !trial || !ran) {
      marks.push(mark(name, []));
      continue;
    }
    const deadline = briefly ? 0 : performance.now() + SHORTENING_MS / failed.size;
    const lines = explain(await shorten(rulebook, tester, trial, fault, deadline));
    const runaway = (ran.ending === "flood" || ran.ending === "timeout") && fault.got !== endingOf(ran);
    marks.push(mark(name, runaway ? [...lines, endingOf(ran)] : lines));
  }
  return marks;
}
