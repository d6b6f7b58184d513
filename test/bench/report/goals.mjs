/** What Zuckerville on Redis must reach, and what it aims for. Each is a comparison within one run. */
import { options } from "../options.mjs";
import { fsyncsOf } from "../parts/closed.mjs";
import { median, medianOf } from "../statistics.mjs";
import { figure, section, table } from "./markdown.mjs";

const CROWD = 10_000;
const TOWN_SECONDS = 300;

function atMost(cases, ratio, must, aim) {
  return { cases, measured: `${figure(ratio)} ×`, must: ratio <= must, aim: ratio <= aim };
}

/**
 * `judge` is given a way to find a part's case: this build's on Redis, unless another kind is named.
 * A goal is judged only if all its `cases` were run. An `aim` left undefined could not be judged.
 */
const GOALS = [
  {
    title: "Saved commands a second, 1,000 players, text, against echo",
    must: "0.5",
    aim: "0.7, and ahead of Colyseus",
    judge(find) {
      const [ours, echo, rival] = [undefined, "echo", "colyseus"].map((kind) => find("closed", kind, 1000));
      const [ratio, rivals] = [ours, rival].map((each) => medianOf(each, "perSecond") / medianOf(echo, "perSecond"));
      return {
        cases: [ours, echo],
        measured: `${figure(ratio)}${rival ? `; Colyseus ${figure(rivals)}` : ""}`,
        must: ratio >= 0.5,
        aim: ratio >= 0.7 && rival && ratio > rivals,
      };
    },
  },
  {
    title: "p99 reply, 30 players, text",
    must: "6 × echo's, plus two fsyncs",
    aim: "3 × echo's, plus one",
    judge(find, results) {
      const cases = [find("closed", undefined, 30), find("closed", "echo", 30)];
      const [ours, echo] = cases.map((each) => medianOf(each, "p99Ms"));
      const fsync = median(fsyncsOf(results.closed ?? []));
      const [must, aim] = [6 * echo + 2 * fsync, 3 * echo + fsync];
      const measured = `${figure(ours)} ms, where must is ${figure(must)} and aim ${figure(aim)}`;
      return { cases, measured, must: ours <= must, aim: ours <= aim };
    },
  },
  {
    title: "Nightfall for 10,000 working farms, against one bare broadcast",
    must: "4 ×",
    aim: "2 ×",
    judge(find) {
      const [ours, echo] = [find("nightfall", undefined, CROWD), find("nightfall", "echo", CROWD)];
      return atMost([ours, echo], medianOf(ours, "ms") / medianOf(echo, "ms"), 4, 2);
    },
  },
  {
    title: "Memory (heap and external) per idle signed-in player, against a bare `ws` connection",
    must: "3 ×",
    aim: "1.7 ×",
    judge(find) {
      const [ours, echo] = [find("memory"), find("memory", "echo")];
      return atMost([ours, echo], medianOf(ours, "heapKiB") / medianOf(echo, "heapKiB"), 3, 1.7);
    },
  },
  {
    title: "Server CPU per command in the realistic town, at 10,000 players against 1,000",
    must: "1.5 ×",
    aim: "1.1 ×",
    judge(find) {
      const [large, small] = [find("town", undefined, CROWD), find("town", undefined, CROWD / 10)];
      const ratio = medianOf(large, "serverUsEach") / medianOf(small, "serverUsEach");
      return atMost([large, small], ratio, 1.5, 1.1);
    },
  },
  {
    title: "Ticks missed in 5 minutes of the realistic town at 10,000",
    must: "none",
    aim: "none, and none over 50 ms late",
    judge(find) {
      const town = find("town", undefined, CROWD);
      if (!town) return { cases: [town] };
      const { missed, late, ticks, seconds } = town;
      // A shorter run can miss these goals, but cannot meet them.
      const longEnough = seconds >= TOWN_SECONDS || undefined;
      return {
        cases: [town],
        measured: `${missed} missed and ${late} late, of ${ticks} in ${seconds} s`,
        must: missed === 0 && longEnough,
        aim: missed === 0 && late === 0 && longEnough,
      };
    },
  },
];

function verdict(met) {
  return met === undefined ? "not judged" : met ? "met" : "**missed**";
}

function goalRows(redis, results) {
  const find = (part, kind, players) =>
    results[part]?.find(
      ({ target, size = options.crowd, protocol }) =>
        (kind ? target.kind === kind : target === redis) && size === (players ?? size) && protocol !== "json",
    );
  return GOALS.map((goal) => {
    const { cases, measured, must, aim } = goal.judge(find, results);
    if (cases.includes(undefined)) return [goal.title, "not run", goal.must, goal.aim];
    const limited = cases.some(({ runs }) => runs.some((run) => run.generatorIsLimit));
    return [
      goal.title,
      limited ? `${measured} (**the generator limited a run**)` : measured,
      `${goal.must}: ${verdict(must)}`,
      `${goal.aim}: ${verdict(aim)}`,
    ];
  });
}

export function goalsSection(targets, results) {
  const tables = targets
    .filter(({ kind }) => kind === "redis")
    .map((redis) => table([`On ${redis.label}`, "Measured", "Must", "Aim"], goalRows(redis, results)));
  return section("Goals", ...(tables.length > 0 ? tables : ["The goals are for Redis, which was not run."]));
}
