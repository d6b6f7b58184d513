/** Nightfall for a crowd of working farms, beside one bare broadcast to as many sockets. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { everybody, gather } from "../load/crowd.mjs";
import { frameOf, RawSocket } from "../load/raw-socket.mjs";
import { interleave, metered, profiled, withServer } from "../measure.mjs";
import { options } from "../options.mjs";
import { cpuCells, CPU_HEADINGS, figure, section, spread, table } from "../report/markdown.mjs";

/** The first is a warm-up. A run's figure is the middle one of the rest. */
const NIGHTS = 4;
/** Lets the work of getting ready die down. */
const SETTLE_MS = 100;

const A_MORNING = [
  "Overnight: 1 chicken fed, 0 sold unfed, 11 eggs laid, 0 hatched. Rent paid: $10.00.",
  "Day 2, Tuesday: rent $10.50, balance $89.60, 1 chicken, 11 eggs, 0 grubs.",
  "[30 $5] Command: ",
].join("\n");

/** Resolves once every client has had one right morning through `handler`. Frames with no prompt are not mornings. */
function allHear(clients, handler, isRight) {
  return new Promise((resolve) => {
    const waiting = new Set(clients);
    for (const client of clients) {
      client[handler] = (message) => {
        if (!message.endsWith("Command: ")) return;
        if (!isRight(message) || !waiting.delete(client)) throw new Error(`A wrong morning: ${message}`);
        if (waiting.size === 0) resolve();
      };
    }
  });
}

/** `prepare` resolves with a function that sets one night off and waits for its end. */
async function timeNights(server, prepare) {
  const nights = [];
  for (let night = 1; night <= NIGHTS; night++) {
    const fall = await prepare(night);
    await setTimeout(SETTLE_MS);
    if (night === 1) await fall();
    else nights.push(await profiled(server, () => metered(server, fall), `night ${night}`));
  }
  const middle = nights.toSorted((a, b) => a.ms - b.ms)[nights.length >> 1];
  return { ...middle, serverMs: middle.serverUs / 1000, redisMs: middle.redisUs / 1000 };
}

async function broadcasts(server, clients) {
  const caller = await new RawSocket(server.port, { path: "/broadcast" }).opened;
  const frame = frameOf(A_MORNING);
  return timeNights(server, () => {
    const heard = allHear(clients, "onReply", (message) => message === A_MORNING);
    return async () => {
      caller.send(frame);
      await heard;
    };
  });
}

async function nightfalls(server, farmers) {
  const teacher = await server.join(farmers.length);
  await teacher.becomeTeacher();
  await everybody(farmers, (farmer) => farmer.ask("farm start", /^You open/));
  const result = await timeNights(server, async (night) => {
    await everybody(farmers, (farmer) => farmer.ask("buy grubs", /^You bought/));
    const morning = new RegExp(`^Overnight: [1-9].*\nDay ${night + 1},`, "s");
    const heard = allHear(farmers, "onEvent", (message) => morning.test(message));
    return async () => {
      await Promise.all([teacher.ask("step", /^You end the day/), heard]);
    };
  });
  const stored = await server.killAndReadPlayers();
  for (const { name } of farmers) {
    assert.equal(stored.get(name)?.farm.books.day, NIGHTS + 1, `${name}'s stored farm is on the wrong day.`);
  }
  return result;
}

export async function nightfall(targets) {
  const plan = targets.filter(({ kind }) => !kind.startsWith("colyseus")).map((target) => ({ target }));
  const cases = await interleave("nightfall", options.runs, plan, ({ target }, name) =>
    withServer(target, { name, flags: ["--tick-ms", 0] }, async (server) =>
      (target.saves ? nightfalls : broadcasts)(server, await gather(options.crowd, server.join)),
    ),
  );
  const rows = cases.map(({ target, runs }) => [
    target.label,
    ...["ms", "serverMs", "redisMs"].map((name) => spread(runs, name)),
    ...cpuCells(runs),
  ]);
  return {
    cases,
    section: section(
      "Nightfall",
      `From a teacher's \`step\` until the last of ${figure(options.crowd)} working farms has its morning, in text. The echo server sends one ready-made morning to as many sockets. Runs: ${options.runs}, each the middle of ${NIGHTS - 1} nights.`,
      table(["Server", "Until the last, ms", "Server CPU ms", "Redis CPU ms", ...CPU_HEADINGS], rows),
    ),
  };
}
