/** What a server costs to start, and what one more idle player costs. */
import { gather } from "../load/crowd.mjs";
import { interleave, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { figure, section, spread, table } from "../report/markdown.mjs";
import { medianOf } from "../statistics.mjs";

const PLAYERS = options.crowd / 4;
/** These come first, to load and compile the code, which is no cost of a player. */
const WARM_UP_PLAYERS = PLAYERS / 5;

async function runOnce(server) {
  const emptyMiB = (await server.probe("memory")).rssBytes / 2 ** 20;
  await gather(WARM_UP_PLAYERS, server.join);
  const before = await server.probe("memory");
  await gather(PLAYERS, server.join, WARM_UP_PLAYERS);
  const after = await server.probe("memory");
  const each = (name) => (after[name] - before[name]) / PLAYERS / 1024;
  return { startUpMs: server.startUpMs, emptyMiB, heapKiB: each("heapBytes"), rssKiB: each("rssBytes") };
}

export async function memory(targets) {
  const plan = targets.map((target) => ({ target }));
  const cases = await interleave("memory", options.runs, plan, ({ target }, name) =>
    withServer(target, { name }, runOnce),
  );
  const bare = cases.find(({ target }) => target.kind === "echo");
  const rows = cases.map((each) => [
    each.target.label,
    ...["heapKiB", "rssKiB"].flatMap((name) => [spread(each.runs, name), medianOf(each, name) / medianOf(bare, name)]),
    ...["startUpMs", "emptyMiB"].map((name) => spread(each.runs, name)),
  ]);
  return {
    cases,
    section: section(
      "Memory",
      `The server's growth for each of ${figure(PLAYERS)} idle, signed-in players, after a forced garbage collection. Redis's own memory is not counted. Start-up is on an empty store, and nobody runs code. Runs: ${options.runs}.`,
      table(
        [
          "Server",
          "Heap and external, KiB",
          "Against echo",
          "RSS, KiB",
          "Against echo",
          "Start-up, ms",
          "RSS when empty, MiB",
        ],
        rows,
      ),
    ),
  };
}
