/** How long `zuckerville grade` takes in the sandbox and outside it, and over ten times as many submissions. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { options } from "../options.mjs";
import { newFolder, removeFolder, runNode } from "../processes.mjs";
import { figure, section, table } from "../report/markdown.mjs";

const CLIENT = fileURLToPath(new URL("../../../dist/client-cli/main.js", import.meta.url));
const solution = (name) =>
  readFileSync(new URL(`../../client-cli/homework/solutions/${name}`, import.meta.url), "utf8");
const READ_LINE = `(text) => {
  const [fs, line] = [require("fs"), Buffer.alloc(200)];
  fs.writeSync(1, text);
  const length = fs.readSync(0, line, 0, line.length);
  return length ? line.toString("utf8", 0, length).trim() : null;
}`;
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Of every ten students, seven are right, two have a slip, and one hands in their neighbour's answer. */
function farmOf(i, homework) {
  const copies = i % 10 === 9;
  const figures = readFileSync(join(homework, `s${copies ? i - 1 : i}`, "rules.json"), "utf8");
  const right = solution("helpers.py").replace('json.load(open("rules.json"))', figures);
  const slips = i % 10 === 1 || i % 10 === 5;
  const text = slips ? right.replace("+ 50", "") : right;
  return { name: "helpers.py", text, full: !copies && !slips, matches: copies ? `s${i - 1}` : "" };
}

/** Half are in each language, and two of every ten have a slip. Both read their input without a package. */
function landscaperOf(i) {
  const name = i % 2 ? "landscaper.js" : "landscaper.py";
  const right = solution(name).replace('require("prompt-sync")()', READ_LINE);
  const slips = i % 10 === 4 || i % 10 === 7;
  return { name, text: slips ? right.replace(/\b25\b/, "26") : right, full: !slips, matches: "" };
}

async function runOnce(assignment, sandbox, size) {
  const folder = newFolder();
  const [roster, homework, submissions, marks] = ["class.csv", "hw", "in", "marks.csv"].map((name) =>
    join(folder, name),
  );
  const isFarm = assignment === "chickens";
  const ids = Array.from({ length: size }, (_, i) => `s${i}`);
  writeFileSync(roster, `Name,ID\n${ids.map((id) => `Sam ${id},${id}\n`).join("")}`);
  const secret = isFarm ? ["--secret", "bench"] : [];
  await runNode([CLIENT, "homework", assignment, "--out", homework, "--roster", roster, ...secret]);
  mkdirSync(submissions);
  const works = ids.map((_, i) => (isFarm ? farmOf : landscaperOf)(i, homework));
  for (const [i, { name, text }] of works.entries()) writeFileSync(join(submissions, `s${i}_${name}`), text);

  const startMs = performance.now();
  const flags = ["--homework", homework, "--out", marks, "--sandbox", sandbox];
  const output = await runNode(["--import", PRINT_PEAK, CLIENT, "grade", assignment, submissions, ...flags]);
  const seconds = (performance.now() - startMs) / 1000;
  const rows = parse(readFileSync(marks), { columns: true, bom: true });
  const isWrong = ({ full, matches }, { status, score, max_score, matches_edition = "" }) =>
    status !== "marked" || (score === max_score) !== full || matches_edition !== matches;
  const wrong = works.findIndex((work, i) => isWrong(work, rows[i]));
  if (wrong >= 0) throw new Error(`A wrong mark: ${JSON.stringify(rows[wrong])}`);
  removeFolder(folder);
  const peaksKiB = [...output.matchAll(/peak (\d+)/g)].map(([, peak]) => Number(peak));
  return { assignment, sandbox, size, seconds, peakMiB: Math.max(...peaksKiB) / 1024, runs: [] };
}

/** A run that was left out gives no row. */
function ratioRows(cases) {
  const few = options.submissions;
  const [farm, lawns] = ["chickens", "landscaper"].map((name) =>
    cases.filter(({ assignment, size }) => assignment === name && size === few),
  );
  const many = `${figure(10 * few)} farms against ${figure(few)}`;
  return [
    ["Farms in `wasm` against `none`, time", farm[0].seconds / farm[1]?.seconds],
    ["Landscapers in `wasm` against `none`, time", lawns[0].seconds / lawns[1]?.seconds],
    [`${many}, time`, cases.at(-1).seconds / farm[0].seconds],
    [`${many}, memory`, cases.at(-1).peakMiB / farm[0].peakMiB],
  ].filter(([, ratio]) => Number.isFinite(ratio));
}

export async function marking() {
  const sandboxes = spawnSync("python3", ["--version"]).error ? ["wasm"] : ["wasm", "none"];
  const cases = [];
  for (const assignment of ["chickens", "landscaper"])
    for (const sandbox of sandboxes) cases.push(await runOnce(assignment, sandbox, options.submissions));
  cases.push(await runOnce("chickens", "wasm", 10 * options.submissions));
  const rows = cases.map(({ assignment, sandbox, size, seconds, peakMiB }) => [
    assignment,
    sandbox,
    size,
    seconds,
    (1000 * seconds) / size,
    peakMiB,
  ]);
  return {
    cases,
    section: section(
      "Marking",
      "`zuckerville grade`, one run of each, with every mark checked. Two submissions in ten have a slip. Each farm is in an edition of its own, and one in ten is a copy. Half of the Landscapers are in each language. Memory is the marker's own peak, which under `none` leaves out the programs. `none` needs python3.",
      table(["Assignment", "Sandbox", "Submissions", "Seconds", "ms each", "Peak RSS, MiB"], rows),
      table(["Comparison", "Ratio"], ratioRows(cases)),
    ),
  };
}
