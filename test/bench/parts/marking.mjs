/** How long `zuckerville grade` takes over a class's farm submissions, and over ten times as many. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { options } from "../options.mjs";
import { newFolder, removeFolder, runNode } from "../processes.mjs";
import { section, table } from "../report/markdown.mjs";

const CLIENT = fileURLToPath(new URL("../../../dist/client-cli/main.js", import.meta.url));
const SOLUTION = readFileSync(new URL("../../client-cli/homework/solutions/helpers.py", import.meta.url), "utf8");
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Of every ten students, seven are right, two have a slip, and one hands in their neighbour's answer. */
function workOf(i, homework) {
  const copies = i % 10 === 9;
  const figures = readFileSync(join(homework, `s${copies ? i - 1 : i}`, "rules.json"), "utf8");
  const right = SOLUTION.replace('json.load(open("rules.json"))', figures);
  if (i % 10 === 1 || i % 10 === 5) return { text: right.replace("+ 50", ""), full: false, matches: "" };
  return { text: right, full: !copies, matches: copies ? `s${i - 1}` : "" };
}

async function runOnce(size) {
  const folder = newFolder();
  const [roster, homework, submissions, marks] = ["class.csv", "hw", "in", "marks.csv"].map((name) =>
    join(folder, name),
  );
  const ids = Array.from({ length: size }, (_, i) => `s${i}`);
  writeFileSync(roster, `Name,ID\n${ids.map((id) => `Sam ${id},${id}\n`).join("")}`);
  await runNode([CLIENT, "homework", "chickens", "--out", homework, "--roster", roster, "--secret", "bench"]);
  mkdirSync(submissions);
  const works = ids.map((_, i) => workOf(i, homework));
  for (const [i, { text }] of works.entries()) writeFileSync(join(submissions, `s${i}_helpers.py`), text);

  const startMs = performance.now();
  const output = await runNode([
    "--import",
    PRINT_PEAK,
    CLIENT,
    "grade",
    "chickens",
    submissions,
    "--homework",
    homework,
    "--out",
    marks,
  ]);
  const seconds = (performance.now() - startMs) / 1000;
  const rows = parse(readFileSync(marks), { columns: true });
  const wrong = works.findIndex(
    ({ full, matches }, i) => (rows[i].score === "14") !== full || rows[i].matches_edition !== matches,
  );
  if (wrong >= 0) throw new Error(`A wrong mark: ${JSON.stringify(rows[wrong])}`);
  removeFolder(folder);
  return { size, seconds, peakMiB: Number(/peak (\d+)/.exec(output)[1]) / 1024 };
}

export async function marking() {
  if (spawnSync("python3", ["--version"]).error)
    return { cases: [], section: section("Marking", "Not run: it needs python3.") };
  const cases = [await runOnce(options.submissions), await runOnce(10 * options.submissions)];
  const rows = cases.map(({ size, seconds, peakMiB }) => [size, seconds, (1000 * seconds) / size, peakMiB]);
  return {
    cases,
    section: section(
      "Marking",
      "`zuckerville grade chickens`, with an edition for each student. Of ten submissions, two have a slip and one is a copy. Every mark is checked. Memory is the marker's own peak, without its Pythons. One run of each.",
      table(["Submissions", "Seconds", "ms each", "Peak RSS, MiB"], rows),
    ),
  };
}
