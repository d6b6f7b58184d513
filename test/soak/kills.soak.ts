/** `npm run soak`: kill -9 under load, again and again, on both stores. `KILLS=20` makes it shorter. */
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { connect, join } from "../support/players.ts";
import { startRedis, startServer, tempFolder } from "../support/processes.ts";
import { Employer } from "./employer.ts";
import { Submitter } from "./submitter.ts";

const KILLS = Number(process.env.KILLS ?? 200);
const PLAYERS = 20;
/** Each player is answered at least this often between two kills. */
const MOVES = 25;
/** Separate towns for each store. Most of a kill on Redis is waiting for the lease, so they run side by side. */
const LANES = 4;
const FLAGS = ["--rate-limit", 0, "--tick-ms", 20, "--day-ticks", 5];
const REDIS_VICTIMS = ["server", "server", "Redis", "both", "server"];

const totals = {
  kills: {},
  answered: 0,
  unansweredKept: 0,
  unansweredDropped: 0,
  lost: 0,
  doubled: 0,
  farmhandDays: 0,
  marked: 0,
  markedAfterAKill: 0,
};

/** Deposits $1 at a time, as fast as it is answered, and so always knows what its purse must hold. */
class Depositor {
  answered = 0;
  #player;
  #purse;
  #tick = 0;
  #inFlight = 0;

  async signIn(url, name) {
    if (this.#player) {
      const { token } = this.#player;
      this.#player = Object.assign(await connect(url), { token });
      const kept = this.#check(await this.#player.request({ resume: token }), 0, this.#inFlight);
      if (this.#inFlight > 0) totals[kept > 0 ? "unansweredKept" : "unansweredDropped"]++;
    } else {
      this.#player = await join(url, name);
      this.#purse = this.#player.state.garden.zuckerdollars;
    }
  }

  /** Goes on until the server dies. */
  async play() {
    for (this.#inFlight = 1; ;) {
      const reply = await this.#player.type("deposit 1").catch(() => undefined);
      if (!reply) return;
      this.#player.forgetUnread();
      this.#player.frames.length = 0;
      if (reply.code === "store_unavailable") continue;
      this.#check(reply, 1, 1);
      this.answered++;
      totals.answered++;
    }
  }

  #check({ state, text }, least, most) {
    expect(state?.tick, text).toBeGreaterThanOrEqual(this.#tick);
    const gain = state.garden.zuckerdollars - this.#purse;
    totals.lost += Math.max(0, least - gain);
    totals.doubled += Math.max(0, gain - most);
    [this.#purse, this.#tick] = [state.garden.zuckerdollars, state.tick];
    return gain;
  }
}

async function runLane(onRedis, kills) {
  let redis = onRedis ? await startRedis() : undefined;
  const flags = [...FLAGS, ...(redis ? ["--redis", redis.url] : ["--data", tempFolder()])];
  const players = Array.from({ length: PLAYERS }, () => new Depositor());
  const employers = [new Employer(), new Employer(), new Employer()];
  const submitter = new Submitter();
  let server;
  let playing: Promise<unknown>;

  async function open() {
    server = await startServer(flags);
    await expect.poll(server.health).toBe(200);
    await Promise.all(players.map((player, index) => player.signIn(server.url, `Player${index}`)));
    await Promise.all(employers.map((employer, index) => employer.signIn(server.url, `Employer${index}`)));
    await submitter.signIn(server.url, "Submitter");
    playing = Promise.all([...players, submitter].map((player) => player.play()));
  }

  async function waitForLoad() {
    const before = players.map(({ answered }) => answered);
    await expect.poll(() => players.every(({ answered }, index) => answered >= before[index] + MOVES)).toBe(true);
    if (randomInt(2) > 0) await employers[0].worked();
    await sleep(randomInt(200));
  }

  await open();
  for (let kill = 0; kill < kills; kill++) {
    await waitForLoad();
    const victim = redis ? REDIS_VICTIMS[kill % REDIS_VICTIMS.length] : "server";
    await Promise.all([victim !== "Redis" && server.kill(), victim !== "server" && redis.kill()]);
    const label = `${redis ? "Redis" : "embedded"} store, killing ${victim}`;
    totals.kills[label] = (totals.kills[label] ?? 0) + 1;
    if (victim !== "server") redis = await startRedis({ port: redis.port, folder: redis.folder });
    if (victim !== "Redis") await playing.then(open);
  }
  await waitForLoad();
  await employers[0].worked();
  await server.kill("SIGTERM");
  await playing;
  for (const { days } of employers) totals.farmhandDays += days;
  totals.marked += submitter.marked;
  totals.markedAfterAKill += submitter.interrupted;
}

test(`${KILLS} kills under load lose and double nothing that was answered`, async () => {
  const lanes = Array.from({ length: 2 * LANES }, (_, lane) =>
    runLane(lane % 2 === 0, Math.floor((KILLS + lane) / (2 * LANES))),
  );
  await Promise.all(lanes).finally(() => console.log(totals));
  expect(Object.values(totals.kills).reduce((sum, count) => sum + count)).toBe(KILLS);
  expect(totals).toMatchObject({ lost: 0, doubled: 0 });
  expect(Math.min(totals.farmhandDays, totals.markedAfterAKill)).toBeGreaterThan(0);
});
