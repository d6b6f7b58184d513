/** Two rival servers, a few worlds and their players, through seeded bad luck and then a calm. */
import { createHash } from "node:crypto";
import { Metrics } from "../../server/engine/metrics.ts";
import { IDLE_MS } from "../../server/engine/ownership/lease-keeper.ts";
import { Host, LEASE_MS, Visitor } from "./host.ts";
import { EMPTY, MemoryStore } from "./memory-store.ts";
import { linesOf, Referee } from "./referee.ts";
import { HUNG, REFUSED, REPLY_LOST, SMOOTH } from "./store-link.ts";
import { fileFor } from "./submissions.ts";
import { Timeline } from "./timeline.ts";

const SETTINGS = { tickMs: 500, dayTicks: 6 };
/** Who lives in each world. Those in the first play throughout, and the others come and go. */
const CLASSES = [["Ada", "Bob"], ["Cy"], ["Di"]];
const [STORM_MS, RECOVERY_MS, CALM_MS] = [40_000, 17_000, 3000];
/** Enough to fill two batches, so that one is sent while the other is in flight. */
const RUSH_TURNS = 16;

const ROUGH = ["crash", "crash", "stop", "freeze", "freeze", "cutOne", "cutAll"];
/** The promise holds in full in the first two. In the third, an owner may die with the only copy. */
const WEATHERS = [
  { name: "rough", mishaps: ROUGH, timeoutMs: 3000 },
  { name: "forgetful", mishaps: ["forgetOwnWrites", "forgetAll"], timeoutMs: 1000 },
  { name: "both", mishaps: [...ROUGH, "forgetAnyWrites", "forgetAll"], timeoutMs: 3000 },
];

/** Numbers from 0 up to 1, the same for the same seed. */
function seeded(seed) {
  let state = createHash("sha1").update(String(seed)).digest().readUInt32BE();
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export class Simulation {
  timeline = new Timeline();
  stores = CLASSES.map(() => new MemoryStore(this.timeline));
  referees = this.stores.map((store) => new Referee(this.timeline, store, SETTINGS));
  /** How often a world was opened again after all had left it, and how often a key outlasted a lease. */
  counts = { reopened: 0, slowHashes: 0 };
  /** What befell the servers, for whoever replays a seed. */
  story = [];
  /** Every server that there has been. */
  everyHost = [];
  #random;
  #options;
  #hosts = [];
  #cuts = [{}, {}];
  #snapshots = [];
  #rollbacks = 0;
  #isStormy = true;
  #isPlaying = true;
  #tickets = [];
  #awayUntilMs = CLASSES.map(() => 0);

  /** `sabotage` takes the stores, and returns options for each `Host`. */
  constructor(seed, sabotage = () => ({})) {
    this.#random = seeded(seed);
    this.weather = WEATHERS[seed % WEATHERS.length];
    this.#options = {
      settings: SETTINGS,
      metrics: new Metrics(),
      hashMs: (host, world) => this.#hash(host, world),
      beforeInput: (index, world, input) => this.referees[index].playing(world, input),
      ...sabotage(this.stores),
    };
  }

  async run() {
    const { timeline, referees, stores } = this;
    this.#boot(0);
    this.#boot(1);
    for (const [world, names] of CLASSES.entries()) for (const name of names) this.#live(world, name);
    await timeline.advance(3000);
    while (timeline.nowMs < STORM_MS) {
      this.#snapshots.push(stores.map(({ state }) => state));
      if (this.#random() < 0.2) this.#mishap(this.#pick(this.weather.mishaps));
      await timeline.advance(this.#between(0, 1500));
    }
    this.#isStormy = false;
    await timeline.advance(RECOVERY_MS);

    const tickOf = (world) => stores[world].record("clock")?.tick;
    const before = referees.map(({ moves }, world) => ({ tick: tickOf(world), moves: moves.length }));
    await timeline.advance(CALM_MS);
    for (const [world, referee] of referees.entries()) {
      const ticks = tickOf(world) - before[world].tick;
      referee.require(Math.abs(ticks - CALM_MS / SETTINGS.tickMs) <= 1, `tick: ${ticks} in the calm`);
    }
    this.#isPlaying = false;
    await timeline.advance(1000);
    for (const { visitor, ticket, referee } of this.#tickets) {
      const isOver = ticket.answer || visitor.closeCode || visitor.hasLeft || !visitor.host.clock.isAlive;
      referee.require(isOver, "stuck: a line got neither an answer nor a close");
    }
    for (const [world, referee] of referees.entries()) {
      const lately = referee.moves.slice(before[world].moves);
      referee.require(lately.length > 0 && lately.every((move) => move.answered), "stuck: play did not go on");
      referee.require(this.#hosts.filter((host) => host.engineOf(world)).length === 1, "stuck: not one owner");
      referee.finish();
    }
    for (const recording of this.everyHost.flatMap(({ recordings }) => recordings)) {
      const keys = recording.differences();
      referees[0].require(keys.length === 0, `replay: the same inputs led to other records (${keys.join(", ")})`);
    }
    return this;
  }

  get faults() {
    return this.referees.flatMap(({ faults }, world) => faults.map((fault) => `${fault} in world ${world}`));
  }

  #between(least, most) {
    return least + this.#random() * (most - least);
  }

  #pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }

  #boot(index) {
    const host = new Host(`ws://server${index}`, this.timeline, this.stores, this.#options);
    host.journeyOf = () => this.#journey(this.#cuts[index]);
    this.#hosts[index] = host;
    this.everyHost.push(host);
  }

  /** Says how long a key takes to check. If that outlasts a lease, the server must try to renew it meanwhile. */
  #hash(host, world) {
    if (!this.#isStormy || this.#random() < 0.8) return 1;
    const ms = this.#between(0, 8000);
    const { clock, calls } = host;
    const startMs = clock.now();
    if (ms < LEASE_MS) return ms;
    this.counts.slowHashes++;
    // A frozen process runs its timers late but in order, so this holds for one too.
    clock.after(LEASE_MS, () => {
      const renewed = calls[world].claim > startMs || host.isEnding;
      this.referees[world].require(renewed, "lease: it was not renewed during a slow hash");
    });
    return ms;
  }

  #journey(cut) {
    if (!this.#isStormy) return SMOOTH;
    const { timeoutMs } = this.weather;
    const [soon, late] = [this.#between(0, 20), this.#between(0, 2.5 * timeoutMs)];
    const mishaps = [REFUSED, HUNG, REPLY_LOST, { arrivalsMs: [late] }, { replyMs: late }];
    const luck = this.#random();
    let journey = { arrivalsMs: luck < 0.1 ? [soon, late] : [soon], replyMs: this.#between(0, 20) };
    if (luck > 0.97) journey = this.#pick(mishaps);
    if (this.timeline.nowMs < cut.untilMs) journey = cut.journey;
    // A store that restarts has broken its connections, and what was on its way never arrives.
    const rollbacks = this.#rollbacks;
    return {
      ...SMOOTH,
      ...journey,
      timeoutMs: journey === REFUSED ? 1 : timeoutMs,
      isCut: () => this.#rollbacks !== rollbacks,
    };
  }

  #mishap(name) {
    const owner = this.#hosts.findIndex((host) => host.engine);
    const index = owner >= 0 && this.#random() < 0.7 ? owner : this.#pick([0, 1]);
    const host = this.#hosts[index];
    const ms = this.#between(100, 9000);
    const cut = { untilMs: this.timeline.nowMs + ms, journey: this.#pick([REFUSED, HUNG, REPLY_LOST]) };
    const own = this.#snapshots.filter(([{ incarnation }]) => incarnation === this.stores[0].state.incarnation);
    const mishaps = {
      crash: () => this.#restart(index, ms, () => host.clock.kill()),
      stop: () => this.#restart(index, ms, () => host.stop()),
      freeze: () => host.clock.freeze(ms),
      cutOne: () => (this.#cuts[index] = cut),
      cutAll: () => (this.#cuts = [cut, cut]),
      forgetAll: () => this.#rollBack(this.stores.map(() => EMPTY)),
      forgetOwnWrites: () => this.#rollBack(this.#pick(own)),
      forgetAnyWrites: () => this.#rollBack(this.#pick(this.#snapshots)),
    };
    this.story.push(`${Math.round(this.timeline.nowMs)} ms: ${name} (server ${index}, ${Math.round(ms)} ms)`);
    mishaps[name]();
  }

  #restart(index, ms, end) {
    const host = this.#hosts[index];
    if (host.isEnding) return;
    host.isEnding = true;
    end();
    this.timeline.after(ms, () => {
      host.clock.kill();
      this.#boot(index);
    });
  }

  #rollBack(states) {
    this.#rollbacks++;
    for (const [world, store] of this.stores.entries()) {
      // A world that comes and goes may have had two owners since, and only the first world has one throughout.
      this.referees[world].mayForget ||= this.weather.name === "both" || world > 0;
      store.state = states[world];
    }
  }

  /** A player: connects to any server that thinks it owns the world, and now and then gives up on it or goes home. */
  #live(world, name, previous) {
    if (!this.#isPlaying) return;
    let visitor = previous;
    const { nowMs } = this.timeline;
    const goesHome = world > 0 && this.#isStormy && visitor && this.#random() < 0.08;
    if (goesHome) this.#awayUntilMs[world] = Math.min(STORM_MS, nowMs + this.#between(0, 2 * IDLE_MS));
    const isGone = !visitor || visitor.closeCode || visitor.welcome.answer?.code || !visitor.host.clock.isAlive;
    if (isGone || goesHome || (this.#isStormy && this.#random() < 0.03)) {
      visitor?.leave();
      if (visitor) visitor.hasLeft = true;
      visitor = nowMs < this.#awayUntilMs[world] ? undefined : this.#connect(world, name);
    } else if (visitor.welcome.answer) {
      const referee = this.referees[world];
      const turns = this.#isStormy && this.#random() < 0.02 ? RUSH_TURNS : 1;
      for (let turn = 0; turn < turns; turn++) {
        this.#tickets.push({ visitor, referee, ticket: this.#takeTurn(referee, name, visitor) });
      }
    }
    this.timeline.after(this.#between(0, 800), () => this.#live(world, name, visitor));
  }

  #connect(world, name) {
    const host = this.#pick(this.#hosts.filter((each) => each.engineOf(world)));
    if (!host) {
      const { lease, incarnation } = this.stores[world].state;
      if (!lease && incarnation !== "" && this.#awayUntilMs[world] > 0) this.counts.reopened++;
      this.#pick(this.#hosts).want(world, 2000);
      return undefined;
    }
    const referee = this.referees[world];
    const floor = referee.floorFor(name);
    const visitor = new Visitor(host, name, (answer) => referee.looked(floor, answer), world);
    visitor.onHeard = (event) => referee.heard(name, event);
    return visitor;
  }

  #takeTurn(referee, name, visitor) {
    // In the calm every turn is a move, so that each world is sure to see one.
    if (!this.#isStormy || this.#random() < 0.6) {
      const move = referee.newMove(name);
      move.submits = this.#isStormy && this.#random() < 0.15;
      if (move.submits) visitor.act(fileFor(move));
      return visitor.type(linesOf(move), (answer) => referee.answered(move, answer));
    }
    const floor = referee.floorFor(name);
    const line = this.#pick(["status", "farmhand hand.js", "farm start", "buy grubs"]);
    if (line.endsWith(".js")) visitor.act({ kind: "save", name: "hand.js", text: "" });
    return visitor.type(line, (answer) => referee.looked(floor, answer));
  }
}
