import { statfsSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, cpus, machine, tmpdir, totalmem, type } from "node:os";
import { options } from "../options.mjs";
import { redisVersion } from "../targets/redis.mjs";
import { section, table } from "./markdown.mjs";

const TMPFS = 0x01021994;

function versionOf(name) {
  return createRequire(import.meta.url)(`${name}/package.json`).version;
}

export function machineSection(targets, skipped) {
  const find = (wanted) => targets.find(({ kind }) => kind === wanted);
  const gibibytes = Math.round(totalmem() / 2 ** 30);
  const rows = [
    ["Command", `\`${["npm run bench --", ...process.argv.slice(2)].join(" ").replace(/ --$/, "")}\``],
    ["Machine", `${cpus()[0]?.model}, ${availableParallelism()} cores, ${gibibytes} GiB, ${type()} ${machine()}`],
    ["Node", process.versions.node],
    ["ws", versionOf("ws")],
    find("redis") && ["Redis", `${redisVersion()}, with \`appendfsync always\``],
    find("embedded") && ["Embedded store", `classic-level ${versionOf("classic-level")}`],
    find("colyseus") && ["Colyseus", find("colyseus").version],
  ];
  const notes = [
    ...skipped,
    options.quick && "This is a quick run: its timings mean nothing.",
    options.profile && "The profiler was on, which slows the servers.",
    statfsSync(tmpdir()).type === TMPFS &&
      "The data was in memory (tmpfs), where an fsync is free. Point TMPDIR at a disk.",
  ];
  return section(
    "Machine and method",
    table(["What", "Which"], rows.filter(Boolean)),
    "Redis and Embedded are Zuckerville on each store. Servers take turns, with a fresh process and store for each run, and share the machine with the load generator. A figure is the median of its runs, with the lowest and highest in brackets. A wrong reply ends the benchmark, and so does a wrong total in the store after a kill -9.",
    "100% of CPU is one core. The generator is marked as the limit when it used 90% of a core while the server was idle for over a tenth of the time.",
    ...notes.filter(Boolean).map((note) => `**${note}**`),
  );
}
