/** How long students' programs take inside the town, and what the class notices meanwhile. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { everybody, gather } from "../load/crowd.mjs";
import { frameOf } from "../load/raw-socket.mjs";
import { withServer, withServers } from "../measure.mjs";
import { options } from "../options.mjs";
import { newFolder } from "../processes.mjs";
import { section, table } from "../report/markdown.mjs";
import { median, percentile } from "../statistics.mjs";

const FEEDER = `def day(town):
    farm = town.farm
    farm.sell(farm.max_dozens)
    farm.buy(min(farm.chickens * town.rules.feed_grubs - farm.grubs, farm.max_grubs))
    print("Left:", farm.balance_cents)
`;
const ENDLESS = "def day(town):\n    while True:\n        pass\n";
const WORKED = /"Your farmhand (sold \d+ dozen and )?bought \d+ grubs\. /;
const [CLASS, DAWNS, TRIES] = options.quick ? [2, 1, 1] : [30, 12, 20];
/** Par for the seasons takes a minute, so the quick size has a job with none. */
const JOB = options.quick ? "feed" : "seasons";
const GAP_MS = 50;
const MIB = 1024 * 1024;

export async function save(player, name, text) {
  player.send(frameOf(JSON.stringify({ id: 1, save: { name, text } })));
  const reply = await player.nextReply();
  if (!reply.includes('"faults":[]')) throw new Error(`${name} was not saved: ${reply}`);
}

/** Resolves at the player's next event of this kind, which must be as `expected`. */
export function nextEvent(player, kind, expected) {
  return new Promise((resolve, reject) => {
    player.onEvent = (event) => {
      if (!event.includes(`"kind":"${kind}"`)) return;
      if (expected.test(event)) resolve();
      else reject(new Error(`${player.name} heard: ${event}`));
    };
  });
}

export async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function repeat(times, work) {
  const results = [];
  while (results.length < times) results.push(await work());
  return results;
}

async function hire(player, text) {
  await save(player, "farmhand.py", text);
  await player.ask("farmhand farmhand.py", /now your farmhand/);
}

/** The reply times of a class that keeps playing for as long as `work` takes. */
async function repliesDuring(players, work) {
  const latenciesMs = [];
  let isOver = false;
  const playing = everybody(players, async (player, index) => {
    await setTimeout((index * GAP_MS) / players.length);
    do {
      latenciesMs.push(await timed(() => player.ask("deposit 1", /You now have/)));
      await setTimeout(GAP_MS);
    } while (!isOver);
  });
  await work();
  isOver = true;
  await playing;
  return latenciesMs;
}

/** The interpreter itself, since a version manager's shim can take ten times as long to start. */
function pythonStartMs() {
  const found = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  if (found.error) return [NaN];
  const file = join(newFolder(), "farmhand.py");
  writeFileSync(file, FEEDER);
  return repeat(TRIES, () => timed(() => spawnSync(found.stdout.trim(), [file])));
}

async function openClass(server, size, hasFarmhands = true) {
  const teacher = await server.join(size, "json");
  await teacher.becomeTeacher();
  const players = await gather(size, (index) => server.join(index, "json"));
  await everybody(players, (player) => player.ask("farm start", /You open/));
  if (hasFarmhands) await everybody(players, (player) => hire(player, FEEDER));
  async function step() {
    if ((await teacher.ask("step")).includes('"ask":"confirm"')) await teacher.ask("yes", /You end the day/);
  }
  const dawn = (expected = WORKED) =>
    timed(() => Promise.all([...players.map((player) => nextEvent(player, "farmhand", expected)), step()]));
  return { players, step, dawn };
}

const rssMiB = async (server) => (await server.probe("memory")).rssBytes / MIB;

/** The three towns take turns, so that the machine's drift falls on all alike. */
async function measureClasses([{ server }, { server: tenServer }, { server: plainServer }]) {
  const [one, ten, plain] = [
    await openClass(server, CLASS),
    await openClass(tenServer, 10 * CLASS),
    await openClass(plainServer, CLASS, false),
  ];
  const coldMs = await one.dawn();
  await repeat(Math.min(DAWNS, 3), async () => [await one.dawn(), await ten.dawn()]);
  const dawns = await repeat(Math.min(DAWNS, 5), async () => [await one.dawn(), await ten.dawn()]);
  const [dawnMs, tenDawnMs] = [0, 1].map((side) => median(dawns.map((pair) => pair[side])));
  const [oneMiB, tenMiB] = [await rssMiB(server), await rssMiB(tenServer)];

  const [first] = one.players;
  const tryOnce = () =>
    timed(() => Promise.all([nextEvent(first, "result", /That was a copy/), first.ask("try farmhand.py", /Trying/)]));
  const tryMs = median(await repeat(TRIES, tryOnce));

  const quietDawn = (ms) => repliesDuring(plain.players, () => Promise.all([plain.step(), setTimeout(ms)]));
  const pairOfDawns = async () => [await repliesDuring(one.players, one.dawn), await quietDawn(dawnMs)];
  await repeat(Math.min(DAWNS, 3), pairOfDawns);
  const replies = await repeat(DAWNS, pairOfDawns);
  const p99Of = (side) => percentile(replies.map((pair) => pair[side]).flat(), 0.99);
  await everybody(one.players, (player) => hire(player, ENDLESS));
  let loopsMs;
  const endless = await repliesDuring(one.players, async () => (loopsMs = await one.dawn(/took too long/)));
  const [workingMs, noneMs, endlessMs] = [p99Of(0), p99Of(1), percentile(endless, 0.99)];
  return { coldMs, dawnMs, tenDawnMs, oneMiB, tenMiB, tryMs, workingMs, noneMs, endlessMs, loopsMs };
}

/** The starter, which is the plan that most of a class hands in first. The first mark waits for par. */
async function measureSubmissions(server) {
  const players = await gather(CLASS, (index) => server.join(index, "json"));
  await everybody(players, (player) => player.ask(`edit ${JOB}.py`, /new file/));
  const submit = (player) =>
    Promise.all([nextEvent(player, "result", /"submitted":true/), player.ask(`submit ${JOB}`, /You hand in/)]);
  const one = () => timed(() => submit(players[0]));
  const firstMs = await one();
  const oneMs = median(await repeat(Math.min(TRIES, 3), one));
  return { firstMs, oneMs, allMs: await timed(() => everybody(players, submit)) };
}

export async function workshop(targets) {
  const target = targets.find(({ saves }) => saves);
  if (!target) return { cases: [], section: section("The workshop", "Not run: it needs a Zuckerville server.") };
  const flags = ["--tick-ms", 0];
  const towns = ["a class", "ten classes", "no farmhands"].map((name) => ({ target, name: `workshop, ${name}` }));
  const one = await withServers(towns, ({ name }) => ({ name, flags }), measureClasses);
  const marks = await withServer(target, { name: "workshop, submissions", seconds: 300, flags }, measureSubmissions);
  const pythonMs = median(await pythonStartMs());
  const DAY_MS = 30_000;
  const rows = [
    [`${CLASS} farmhands, from dawn to the last move, ms`, one.dawnMs, "a default day", DAY_MS],
    ["The same at a server's first dawn, ms", one.coldMs, "a default day", DAY_MS],
    [`${CLASS} endless loops, from dawn to the last, ms`, one.loopsMs, "a default day", DAY_MS],
    ["p99 reply while farmhands work, ms", one.workingMs, "dawns with none", one.noneMs],
    [`p99 reply during ${CLASS} endless loops, ms`, one.endlessMs, "dawns with none", one.noneMs],
    ["`try`, warm, ms", one.tryMs, "starting `python3` on the file", pythonMs],
    [`${CLASS} submissions of \`${JOB}\` at once, ms`, marks.allMs, "one", marks.oneMs],
    ["A world's first, which waits for par, ms", marks.firstMs, "a later one", marks.oneMs],
    [`${10 * CLASS} farmhands, ms`, one.tenDawnMs, `${CLASS} farmhands`, one.dawnMs],
    [`${10 * CLASS} farmhands, RSS in MiB`, one.tenMiB, `${CLASS} farmhands`, one.oneMiB],
  ];
  return {
    cases: [],
    section: section(
      "The workshop",
      `Each farmhand is five lines of Python that sell eggs and buy feed, on one server (${target.label}). Each submission is the job's starter, in Python. Times are medians, taken at the players' sockets. For the replies, each of the class sends a move every ${GAP_MS} ms from dawn to the last farmhand's move. The closed loop and the memory part show a server where nobody has run code.`,
      table(
        ["Measure", "Figure", "Against", "Its figure", "Ratio"],
        rows.map((row) => [...row, row[1] / row[3]]),
      ),
    ),
  };
}
