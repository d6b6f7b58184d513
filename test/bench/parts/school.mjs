/** A school: many worlds on one server, of which a fifth have a class in them. */
import { checkTotals, DAY_MS, HOW_THEY_LIVE, live, populate } from "../load/living.mjs";
import { interleave, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, section, table } from "../report/markdown.mjs";

const CLASSES = options.worlds / 5;
const CLASS_SIZE = options.quick ? 5 : 30;
const WORLDS = Array.from({ length: options.worlds }, (_, index) => `class${index}`);
/** Long enough that every class has one nightfall. */
const SECONDS = DAY_MS / 1000;

async function runOnce(server) {
  const classes = [];
  for (const [index, world] of WORLDS.slice(0, CLASSES).entries()) {
    classes.push(await populate(server, CLASS_SIZE, index * CLASS_SIZE, `/w/${world}`));
  }
  const result = await profiled(server, () => live(server, classes, SECONDS));
  const { rssBytes } = await server.probe("memory");
  await checkTotals(server, classes.flat());
  return { ...result, rssMiB: rssBytes / 2 ** 20 };
}

export async function school(targets) {
  const plan = targets.filter(({ saves }) => saves).map((target) => ({ target }));
  const flags = ["--tick-ms", options.tickMs, ...WORLDS.flatMap((world) => ["--world", world])];
  const played = await interleave("school", 1, plan, ({ target }, name) =>
    withServer(target, { name, flags }, runOnce),
  );
  const cases = played.map(({ runs: [run], target }) => ({ target, ...run, runs: run.days }));
  const rows = cases.map((each) => [
    each.target.label,
    ...["commands", "p50Ms", "p99Ms", "worstMs", "ticks", "missed", "rssMiB"].map((name) => each[name]),
    ...cpuCells(each.runs),
  ]);
  return {
    cases,
    section: section(
      "A school",
      `One server has ${WORLDS.length} worlds, and ${CLASSES} of them have ${CLASS_SIZE} players each, for ${SECONDS} s. ${HOW_THEY_LIVE}`,
      table(
        ["Server", "Commands", "p50 ms", "p99 ms", "Worst ms", "Ticks", "Missed", "RSS, MiB", ...CPU_HEADINGS],
        rows,
      ),
    ),
  };
}
