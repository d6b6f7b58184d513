/** What Zuckerville on Redis must reach, and what it aims for. Each is a comparison within one run. */
import { options } from "../options.mjs";
import { fsyncsOf } from "../parts/closed.mjs";
import { median, medianOf } from "../statistics.mjs";
import { figure, section, table } from "./markdown.mjs";

const CROWD = 10_000;
const ACCOUNTS = 20_000;

function ratioOf(a, b, name) {
  return medianOf(a, name) / medianOf(b, name);
}

function atMost(cases, ratio, must, aim, note = "") {
  return { cases, measured: `${figure(ratio)} ×${note}`, must: ratio <= must, aim: ratio <= aim };
}

/** The closed loop against the earlier build, and against Colyseus if that ran. */
function throughput(find, players) {
  const [ours, earlier, rival] = ["ours", "earlier", "colyseus"].map((who) => find("closed", who, players));
  const [gain, lead] = [earlier, rival].map((other) => ratioOf(ours, other, "perSecond"));
  const measured = `${figure(gain)} ×${rival ? `; ${figure(lead)} × Colyseus` : ""}`;
  return { cases: [ours, earlier], measured, gain, leads: rival && lead >= 1 };
}

function markingCase(results, assignment, sandbox, size) {
  return results.marking?.find(
    (each) => each.assignment === assignment && each.sandbox === sandbox && each.size === size,
  );
}

function markingGoal(name, assignment, aim) {
  return {
    title: `Marking 100 ${name} submissions in \`wasm\`, against \`--sandbox none\``,
    must: "4 ×",
    aim: `${aim} ×`,
    judge(_find, results) {
      const cases = ["wasm", "none"].map((sandbox) => markingCase(results, assignment, sandbox, 100));
      return atMost(cases, cases[0]?.seconds / cases[1]?.seconds, 4, aim);
    },
  };
}

/**
 * `judge` is given a way to find a part's case: "ours" on Redis, the "earlier" build's there, or another server's.
 * A goal is judged only if all its `cases` were run. A verdict left undefined could not be reached.
 */
const GOALS = [
  {
    title: "Saved commands a second at 1,000 players, against the earlier build",
    must: "1.15 ×",
    aim: "1.4 ×, and ahead of Colyseus",
    judge(find) {
      const { gain, leads, ...shown } = throughput(find, 1000);
      return { ...shown, must: gain >= 1.15, aim: gain >= 1.4 && leads };
    },
  },
  {
    title: "The same at 30 players",
    must: "1 ×",
    aim: "level with Colyseus",
    judge(find) {
      const { gain, leads, ...shown } = throughput(find, 30);
      return { ...shown, must: gain >= 1, aim: leads };
    },
  },
  {
    title: "p99 reply at 30 players",
    must: "6 × echo's, plus two fsyncs",
    aim: "3 × echo's, plus one",
    judge(find, results) {
      const cases = [find("closed", "ours", 30), find("closed", "echo", 30)];
      const [ours, echo] = cases.map((each) => medianOf(each, "p99Ms"));
      const fsync = median(fsyncsOf(results.closed ?? []));
      const [must, aim] = [6 * echo + 2 * fsync, 3 * echo + fsync];
      const measured = `${figure(ours)} ms, where must is ${figure(must)} and aim ${figure(aim)}`;
      return { cases, measured, must: ours <= must, aim: ours <= aim };
    },
  },
  {
    title: "Nightfall for 10,000 farms, against one broadcast",
    must: "3 ×",
    aim: "2 ×",
    judge(find) {
      const cases = [find("nightfall", "ours", CROWD), find("nightfall", "echo", CROWD)];
      return atMost(cases, ratioOf(...cases, "ms"), 3, 2);
    },
  },
  {
    title: "The same nightfall, against the earlier build's",
    must: "1 ×",
    judge(find) {
      const cases = [find("nightfall", "ours", CROWD), find("nightfall", "earlier", CROWD)];
      return atMost(cases, ratioOf(...cases, "ms"), 1);
    },
  },
  {
    title: "The town's p99 at 10,000 players, against 1,000",
    must: "12 ×",
    aim: "4 ×",
    judge(find) {
      const [large, small] = [find("town", "ours", CROWD), find("town", "ours", CROWD / 10)];
      const note = ` (${figure(large?.p99Ms)} and ${figure(small?.p99Ms)} ms)`;
      return atMost([large, small], large?.p99Ms / small?.p99Ms, 12, 4, note);
    },
  },
  {
    title: "The town's CPU for a command at 10,000 players, against 1,000",
    must: "1.5 ×",
    aim: "1.1 ×",
    judge(find) {
      const cases = [find("town", "ours", CROWD), find("town", "ours", CROWD / 10)];
      return atMost(cases, ratioOf(...cases, "serverUsEach"), 1.5, 1.1);
    },
  },
  {
    title: "Ticks missed in the town at 10,000 players",
    must: "none",
    aim: "none over 50 ms late",
    judge(find) {
      const town = find("town", "ours", CROWD);
      const { missed, late, ticks } = town ?? {};
      const measured = `${missed} missed and ${late} late, of ${ticks}`;
      return { cases: [town], measured, must: missed === 0, aim: missed === 0 && late === 0 };
    },
  },
  {
    title: "A deed among 2,000 bystanders, against 50",
    must: "1 ×, give or take a tenth",
    judge(find) {
      const deeds = find("deeds", "ours", CROWD);
      return atMost([deeds], medianOf(deeds, "crowdUs") / medianOf(deeds, "fewUs"), 1.1);
    },
  },
  {
    title: "The longest stall from the first `top` at 20,000 accounts, against a quiet tick",
    must: "100 ×",
    aim: "20 ×",
    judge(find) {
      const world = find("scale", "ours", ACCOUNTS);
      const [stall, tick] = [medianOf(world, "stall"), medianOf(world, "quietTick")];
      return atMost([world], stall / tick, 100, 20, ` (${figure(stall)} and ${figure(tick)} ms)`);
    },
  },
  {
    title: "Memory for an idle player, against a bare connection",
    must: "2 ×",
    aim: "1.7 ×",
    judge(find) {
      const cases = [find("memory", "ours"), find("memory", "echo")];
      return atMost(cases, ratioOf(...cases, "heapKiB"), 2, 1.7);
    },
  },
  {
    title: "Ticks missed in a school of 200 worlds, 40 of them with 30 players",
    must: "none",
    judge(find) {
      const school = find("school", "ours");
      const { missed, ticks, p99Ms } = school ?? {};
      const measured = `${missed} of ${figure(ticks)}; p99 reply ${figure(p99Ms)} ms`;
      return { cases: [school], measured, must: missed === 0 };
    },
  },
  markingGoal("farm", "chickens", 1),
  markingGoal("Landscaper", "landscaper", 0.5),
  {
    title: "Marking 1,000 submissions, against 100",
    must: "11 × the time, 2 × the memory",
    judge(_find, results) {
      const cases = [1000, 100].map((size) => markingCase(results, "chickens", "wasm", size));
      const [time, memory] = ["seconds", "peakMiB"].map((name) => cases[0]?.[name] / cases[1]?.[name]);
      return { cases, measured: `${figure(time)} ×; ${figure(memory)} ×`, must: time <= 11 && memory <= 2 };
    },
  },
];

function verdict(goal, met) {
  if (!goal) return "–";
  return `${goal}: ${met === undefined ? "not judged" : met ? "met" : "**missed**"}`;
}

function roleOf({ kind, earlier }) {
  return kind !== "redis" ? kind : earlier ? "earlier" : "ours";
}

export function goalsSection(results) {
  const find = (part, role, players) =>
    results[part]?.find(
      ({ target, size = options.crowd, protocol }) =>
        roleOf(target) === role && size === (players ?? size) && protocol !== "json",
    );
  const rows = GOALS.map((goal) => {
    const { cases, measured, must, aim } = goal.judge(find, results);
    if (cases.includes(undefined)) return [goal.title, "not run", goal.must, goal.aim ?? "–"];
    const limited = cases.some(({ runs }) => runs.some((run) => run.generatorIsLimit));
    const shown = limited ? `${measured} (**the generator limited a run**)` : measured;
    return [goal.title, shown, verdict(goal.must, must), verdict(goal.aim, aim)];
  });
  return section("Goals", table(["On Redis", "Measured", "Must", "Aim"], rows));
}
