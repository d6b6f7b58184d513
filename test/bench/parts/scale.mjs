/** The jobs that could grow with a world, in one world and in another of ten times its size. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { gather } from "../load/crowd.mjs";
import { FARM_DAYS, makeOldWorld } from "../load/old-world.mjs";
import { RawSocket } from "../load/raw-socket.mjs";
import { interleave, metered, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { figure, section, spread, table } from "../report/markdown.mjs";
import { median, medianOf } from "../statistics.mjs";
import { tickCounts } from "../targets/zuckerville.mjs";

const REPEATS = 9;
/** Fast ticks, so that a short wait holds many. The day is too long for night to fall among them. */
const TICK_MS = 10;
const FLAGS = ["--tick-ms", 0, "--day-ticks", 100_000];

const JOBS = {
  startUp: "Start-up, until it listens",
  quietTick: "A quiet tick (server CPU)",
  firstTop: "`top`, the first time",
  stall: "The longest stall meanwhile",
  top: "`top`, after a move",
  who: "`who`",
  board: "The board, after a move",
  scores: "`scores.csv`",
  days: "`days.csv`",
};

/** The median time that `job` takes, with `prepare` before each go. */
function timeMs(server, name, job, repeats = 1, prepare) {
  const repeat = async () => {
    const times = [];
    while (times.length < repeats) {
      await prepare?.();
      const startMs = performance.now();
      await job();
      times.push(performance.now() - startMs);
    }
    return median(times);
  };
  return profiled(server, repeat, name);
}

async function countTicks(server) {
  const before = await tickCounts(server);
  const { serverUs } = await metered(server, () => setTimeout(options.seconds * 500));
  return { serverUs, ticks: (await tickCounts(server)).ticks - before.ticks };
}

async function quietTickMs(server, teacher) {
  // The garbage from loading the world is no cost of a tick.
  await server.probe("memory");
  await teacher.ask(`pace ${TICK_MS}`, /pace has changed/);
  await setTimeout(options.seconds * 250);
  const { ticks, serverUs } = await profiled(server, () => countTicks(server), "quiet ticks");
  await teacher.ask("pace 0", /pace has changed/);
  return serverUs / 1000 / ticks;
}

async function readBoard(server, accounts) {
  const socket = new RawSocket(server.port, { path: "/w/town/board" });
  const { board } = JSON.parse(await socket.nextReply());
  socket.close();
  assert.equal(board.lists.find(({ game }) => game === "garden").total, accounts - 1);
}

async function readSheet(server, file, rows) {
  const text = await server.get(`/w/town/${file}`);
  assert.equal(text.trimEnd().split("\n").length - 1, rows, `${file} has the wrong number of rows.`);
}

async function runOnce(server, accounts) {
  await server.get("/healthz");
  const [teacher, player] = await gather(accounts / 10, (index) => server.join(index, "json"));
  const move = () => player.ask("deposit 1", /You now have/);
  const top = () => player.ask("top", /Player\d/);
  const who = () => player.ask("who", new RegExp(`"${accounts / 10} players in town`));
  // Each student has two farms, a garden and a lawn.
  const [scoreRows, dayRows] = [4 * (accounts - 1), FARM_DAYS * (accounts - 1)];
  await server.probe("watchStalls");
  const firstTop = await timeMs(server, "first top", top);
  return {
    startUp: server.startUpMs,
    firstTop,
    stall: await server.probe("longestStallMs"),
    quietTick: await quietTickMs(server, teacher),
    top: await timeMs(server, "top", top, REPEATS, move),
    who: await timeMs(server, "who", who, REPEATS),
    board: await timeMs(server, "board", () => readBoard(server, accounts), REPEATS, move),
    scores: await timeMs(server, "scores", () => readSheet(server, "scores.csv", scoreRows)),
    days: await timeMs(server, "days", () => readSheet(server, "days.csv", dayRows)),
  };
}

async function signUpAtOnce(server) {
  const ms = await timeMs(server, "", () => gather(options.signUps, server.join));
  assert.equal((await server.killAndReadPlayers()).size, options.signUps);
  return { ms };
}

export async function scale(allTargets) {
  const targets = allTargets.filter(({ saves }) => saves);
  const sizes = [options.accounts / 10, options.accounts];
  const plan = [];
  for (const size of targets.length > 0 ? sizes : []) {
    const restore = await makeOldWorld(targets[0], size);
    plan.push(...targets.map((target) => ({ target, size, restore })));
  }
  const cases = await interleave("scale", options.runs, plan, ({ target, size, restore }, name) =>
    withServer(target, { name, restore, flags: FLAGS }, (server) => runOnce(server, size)),
  );
  const signUps = await interleave(
    "sign-ups",
    options.runs,
    targets.map((target) => ({ target })),
    ({ target }, name) => withServer(target, { name, passwordFlags: [] }, signUpAtOnce),
  );
  const rows = Object.entries(JOBS).flatMap(([job, title]) =>
    targets.map((target) => {
      const own = cases.filter((each) => each.target === target);
      const growth = own.length > 1 ? medianOf(own[1], job) / medianOf(own[0], job) : NaN;
      return [title, target.label, ...own.map(({ runs }) => spread(runs, job)), growth];
    }),
  );
  return {
    cases,
    section: section(
      "Large worlds",
      `Every student has scores in the three games and ${FARM_DAYS} days of farm history. A tenth of the accounts are signed in. Runs: ${options.runs}.`,
      table(["Job", "Server", ...sizes.map((size) => `${figure(size)} accounts, ms`), "Growth"], rows),
      `${options.signUps} sign-ups at once in a new world, at the default password cost:`,
      table(
        ["Server", "Until the last is in, ms"],
        signUps.map(({ target, runs }) => [target.label, spread(runs, "ms")]),
      ),
    ),
  };
}
