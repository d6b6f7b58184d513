/** Runs programs for jobs. It throws only for a failure of ours: whatever a program does is a result. */
import { markProgram, testsOf } from "../../../marking/index.ts";
import { run, STOP, type RunOptions } from "../../../sandbox/index.ts";
import { runSearch, type SearchRequest } from "../../../shared/par/request.ts";
import type { CaseRequest, CaseResult, HandRequest, HandResult } from "../../../shared/workshop/cases.ts";
import type { HomeworkRequest, HomeworkResult, Interview, Par } from "../../../shared/workshop/cases.ts";
import { DAY_LIMITS, type Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import type { VisitEffects } from "../../../shared/workshop/visits.ts";
import { playDays } from "../days/play.ts";
import { filesIn } from "../drivers.ts";
import { faultOf, withCrashExplained } from "../errors.ts";
import { doubtIn } from "../slips/doubts.ts";
import { runVisit } from "../visits/run.ts";
import { callFunction } from "./call.ts";

const BY_HAND = { ...DAY_LIMITS, workSeconds: 2, outputBytes: 256 * 1024 };

/** It brings much of the world with it, which no other job needs in a worker. */
const homes = () => import("./walk.ts");

function start(code: Code, options: RunOptions) {
  const command = [isPython(code.entry) ? "python3" : "node", code.entry];
  return run({ command, files: filesIn(code) }, { seed: 0, ...options }, "wasm");
}

const working = new Set<string>();

/** A missing interpreter would otherwise look like a program that imports what is not here, and cost its marks. */
async function requireSandbox(code: Code): Promise<void> {
  const entry = isPython(code.entry) ? "empty.py" : "empty.js";
  if (working.has(entry)) return;
  const ran = await start({ entry, files: { [entry]: "" } }, {});
  if (ran.ending !== "done") throw new Error(`The sandbox cannot run an empty program. ${ran.reason}`);
  working.add(entry);
}

/** The script is given the home's own items too, so that one which works there is not marked down for using them. */
async function interview(code: Code, { lines, player, thing, items }: Interview): Promise<CaseResult> {
  const visits: VisitEffects[] = [];
  const home = (await homes()).namesInHome(code);
  let [memory, printed, has]: [string, string, string[]] = ["{}", "", []];
  for (const [seed, line] of lines.entries()) {
    const [verb = "", ...words] = line.split(" ");
    const request = { code, visit: { verb, words, player, thing }, memory, has, seed };
    const visited = await runVisit({ ...request, items: [...items, ...home.items], places: home.places });
    printed += visited.printed;
    if ("error" in visited) return { days: [], printed, error: visited.error };
    const { take, give, set } = visited.effects;
    [memory, has] = [visited.memory, [...has.filter((name) => !take.includes(name)), ...give, ...set]];
    visits.push(visited.effects);
  }
  return { days: [], printed, visits };
}

async function resultOf({ code, run: asked, isHidden }: CaseRequest): Promise<CaseResult> {
  if ("call" in asked) return callFunction(code, asked.call, asked.args);
  if ("lines" in asked) return interview(code, asked);
  if ("walk" in asked) return (await homes()).walkHome(code);
  if ("input" in asked) {
    const ran = await start(code, { input: asked.input.map((line) => `${line}\n`).join(""), limits: DAY_LIMITS });
    return { days: [], printed: ran.stdout, error: ran.ending === "done" ? undefined : faultOf(ran, code) };
  }
  const days = await playDays({ ...asked, code }, ({ games, night }) => games.lawns.won || night?.bankrupt === true);
  const sent = isHidden ? days.map((day) => ({ ...day, printed: "", memory: "{}" })) : days;
  return { days: sent, printed: "", error: days.at(-1)?.error };
}

/** Only open cases ask, and they are few. */
const pars = new Map<string, Par>();

function parOf(search: SearchRequest): Par {
  const key = JSON.stringify(search);
  const par = pars.get(key) ?? runSearch(search);
  pars.set(key, par);
  return par;
}

export async function runCase(request: CaseRequest): Promise<CaseResult> {
  const isProgram = !("walk" in request.run);
  if (isProgram) await requireSandbox(request.code);
  const doubt = isProgram && !request.isHidden ? doubtIn(request.code) : undefined;
  return { ...(await resultOf(request)), doubt, par: request.par && parOf(request.par) };
}

export async function runByHand({ code, typed }: HandRequest): Promise<HandResult> {
  await requireSandbox(code);
  const printed: string[] = [];
  const input = (since: string) => (printed.push(since) > typed.length ? STOP : `${typed[printed.length - 1]}\n`);
  const ran = await start(code, { input, limits: BY_HAND });
  if (ran.ending === "stopped") return { printed, isOver: false };
  const rest = ran.stdout.slice(printed.join("").length);
  return { printed: [...printed, rest], isOver: true, error: ran.ending === "done" ? undefined : faultOf(ran, code) };
}

export async function runHomework({ code, assignment, rules, seed }: HomeworkRequest): Promise<HomeworkResult> {
  await requireSandbox(code);
  const isOpen = seed === undefined;
  const [files, cases] = [filesIn(code), { seed, openOnly: isOpen, discreet: !isOpen }];
  const verdict = await markProgram({ assignment, files, entry: code.entry, rules, sandbox: "wasm", ...cases });
  const marks =
    verdict.status === "marked"
      ? verdict.marks
      : testsOf(assignment).map((test) => ({ ...test, score: 0, lines: [verdict.reason] }));
  const tests = marks.map(({ name, score, maxScore, lines }) => ({
    name,
    score,
    max: maxScore,
    lines: lines.map((line) => withCrashExplained(line, code)),
  }));
  const failedAll = isOpen && tests.every(({ score }) => score === 0);
  return { tests, error: failedAll ? (await runByHand({ code, typed: [] })).error : undefined };
}
