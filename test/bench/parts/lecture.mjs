/** How the desk's Work and the gradebook grow with the class, and whether they hold up play. */
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { builtInBlueprint } from "../../../dist/server/blueprints.js";
import { readBackup, writeBackup } from "../../../dist/server/store/backup-file.js";
import { jobsOf } from "../../../dist/server/world/commons/jobs/work.js";
import { inSlices } from "../../../dist/shared/setwork.js";
import { gather } from "../load/crowd.mjs";
import { TEACHER_KEY } from "../load/player.mjs";
import { frameOf, RawSocket } from "../load/raw-socket.mjs";
import { withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { newFolder } from "../processes.mjs";
import { section, table } from "../report/markdown.mjs";
import { median } from "../statistics.mjs";

const [CLASS, JOB_COUNT, SUBMISSIONS, RUNS] = options.quick ? [3, 2, 2, 1] : [30, 12, 10, 7];
const JOBS = jobsOf(builtInBlueprint()).slice(0, JOB_COUNT);
const SIGNS = ["+", "-", "*", "//", "%", "<", ">", "==", "and", "or"];

/** Forty lines, in a shape that is the author's alone. */
function programOf(author, attempt) {
  const lines = Array.from({ length: 39 }, (_, i) => {
    const [first, second] = [
      SIGNS[(Math.floor(author / 10 ** (i % 4)) + i) % 10],
      SIGNS[(Math.floor(i / 4) + attempt) % 10],
    ];
    return `    sum${i} = town.farm.field${i} ${first} max(hens, ${i}) ${second} [eggs][0]`;
  });
  return `def day(town):\n${lines.join("\n")}\n`;
}

/** Each submission beats the one before, so the world keeps them all. Students 2 and 3 hand in the same files. */
function addWork(records, students) {
  let id = 0;
  for (let player = 2; player <= students + 1; player++) {
    const jobs = JOBS.map(({ name: job, max }) => {
      const marks = Array.from({ length: SUBMISSIONS }, (_, i) => ({
        score: (max * (i + 1)) / SUBMISSIONS,
        max,
        stars: 1,
      }));
      for (const [i, mark] of marks.entries()) {
        const [entry, tests] = [`${job}.py`, [{ name: "all", score: mark.score, max, lines: [] }]];
        const files = [[entry, programOf(Math.max(player, 3), i)]];
        records.set(
          `jobs.submission:${++id}`,
          JSON.stringify({ player, job, atMs: id, entry, mark: { ...mark, tests } }),
        );
        records.set(`jobs.files:${id}`, JSON.stringify({ player, files }));
      }
      return { job, openedMs: 0, attempts: SUBMISSIONS, recent: [], best: { submission: id, ...marks.at(-1) } };
    });
    records.set(`jobs.player:${player}`, JSON.stringify({ jobs }));
  }
}

/** Marking 36,000 submissions would take hours, so they are written into a backup of a real class. */
async function makeLecture(target, students) {
  const [bare, whole] = ["bare", "whole"].map((name) => join(newFolder(), `${name}.jsonl`));
  await withServer(target, { name: `making a lecture of ${students}` }, async (server) => {
    const teacher = await server.join(0, "json");
    await teacher.becomeTeacher();
    for (const { name } of JOBS) await teacher.ask(`assign ${name} due in 2 weeks late 10%`, /is due/);
    await gather(students, (index) => server.join(index, "json"), 1);
    await server.killAndBackUp(bare);
  });
  const worlds = [];
  for await (const [name, records] of readBackup(createReadStream(bare))) worlds.push([name, new Map(records)]);
  addWork(worlds[0][1], students);
  const file = await open(whole, "w+");
  await writeBackup(file, [worlds[0][0]], worlds);
  await file.close();
  return whole;
}

async function openDesk({ port }) {
  const isEvent = (message) => !message.startsWith('{"type":"answer"');
  const desk = await new RawSocket(port, { path: "/w/town/desk", isEvent }).opened;
  await new Promise((resolve) => {
    desk.onEvent = resolve;
    desk.send(frameOf(JSON.stringify({ key: TEACHER_KEY })));
  });
  return async (...look) => {
    desk.send(frameOf(JSON.stringify({ id: 1, look })));
    return JSON.parse(await desk.nextReply()).found;
  };
}

function check(what, found, expected) {
  if (found !== expected) throw new Error(`${what}: ${found}, and not ${expected}.`);
}

async function measure(server, students) {
  const look = await openDesk(server);
  const works = {
    async grid() {
      const rows = [];
      for (const slice of inSlices((await look("plan")).students)) rows.push(...(await look("rows", slice)));
      const full = rows.flatMap(({ cells }) => JOBS.filter(({ name, max }) => cells[name].mark === max));
      check("Full marks in the grid", full.length, students * JOBS.length);
    },
    async alike() {
      for (const { name } of JOBS) check("Alike files", (await look("alike", name)).flat().length, 2);
    },
    async gradebook() {
      check("Lines", (await server.get("/w/town/gradebook.csv")).trim().split("\n").length, students + 1);
    },
  };
  const results = {};
  for (const [name, work] of Object.entries(works)) {
    await work();
    const timesMs = [];
    await server.probe("watchStalls");
    while (timesMs.length < RUNS) {
      const startMs = performance.now();
      await work();
      timesMs.push(performance.now() - startMs);
    }
    results[name] = { ms: median(timesMs), stallMs: await server.probe("longestStallMs") };
  }
  return {
    ...results,
    work: { ms: results.grid.ms + results.alike.ms, stallMs: Math.max(results.grid.stallMs, results.alike.stallMs) },
  };
}

export async function lecture(targets) {
  const target = targets.find(({ saves }) => saves);
  if (!target) return { cases: [], section: section("Set work", "Not run: it needs a Zuckerville server.") };
  const cases = [];
  for (const students of [CLASS, 10 * CLASS]) {
    const settings = { name: `set work for ${students}`, restore: await makeLecture(target, students) };
    cases.push({ students, ...(await withServer(target, settings, (server) => measure(server, students))) });
  }
  const [small, large] = cases;
  const titles = {
    grid: "Work's grid",
    alike: "The search for alike files, in every job",
    work: "All of Work",
    gradebook: "`gradebook.csv`",
  };
  const rows = Object.entries(titles).map(([name, title]) => [
    title,
    small[name].ms,
    large[name].ms,
    large[name].ms / small[name].ms,
    large[name].stallMs,
  ]);
  return {
    cases,
    section: section(
      "Set work",
      `Each student has handed in ${SUBMISSIONS} files of 40 lines for each of ${JOBS.length} jobs, on one server (${target.label}). Times are medians of ${RUNS} runs after a first, taken at the desk's socket. The stall is the longest pause of the server's event loop.`,
      table(["Measure", `${CLASS} students, ms`, `${10 * CLASS} students, ms`, "Ratio", "Longest stall, ms"], rows),
    ),
  };
}
