/** Two rival servers and three players, through seeded bad luck and then a calm. */
import { createHash } from "node:crypto";
import { Metrics } from "../../server/engine/metrics.ts";
import { Host, Visitor } from "./host.ts";
import { EMPTY, MemoryStore } from "./memory-store.ts";
import { linesOf, Referee } from "./referee.ts";
import { HUNG, REFUSED, REPLY_LOST, SMOOTH } from "./store-link.ts";
import { Timeline } from "./timeline.ts";

const SETTINGS = { tickMs: 500, dayTicks: 6 };
const NAMES = ["Ada", "Bob", "Cy"];
const [STORM_MS, RECOVERY_MS, CALM_MS] = [40_000, 17_000, 3000];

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
  store = new MemoryStore(this.timeline);
  referee = new Referee(this.timeline, this.store, SETTINGS);
  /** What befell the servers, for whoever replays a seed. */
  story = [];
  #random;
  #options;
  #hosts = [];
  #cuts = [{}, {}];
  #snapshots = [];
  #rollbacks = 0;
  #isStormy = true;
  #isPlaying = true;
  #tickets = [];

  /** `sabotage` takes the store, and returns options for each `Host`. */
  constructor(seed, sabotage = () => ({})) {
    this.#random = seeded(seed);
    this.weather = WEATHERS[seed % WEATHERS.length];
    this.#options = { settings: SETTINGS, metrics: new Metrics(), ...sabotage(this.store) };
  }

  async run() {
    const { timeline, referee, store } = this;
    this.#boot(0);
    this.#boot(1);
    for (const name of NAMES) this.#live(name);
    await timeline.advance(3000);
    while (timeline.nowMs < STORM_MS) {
      this.#snapshots.push(store.state);
      if (this.#random() < 0.2) this.#mishap(this.#pick(this.weather.mishaps));
      await timeline.advance(this.#between(0, 1500));
    }
    this.#isStormy = false;
    await timeline.advance(RECOVERY_MS);

    const [tickBefore, movesBefore] = [store.record("clock")?.tick, referee.moves.length];
    await timeline.advance(CALM_MS);
    const ticks = store.record("clock")?.tick - tickBefore;
    referee.require(Math.abs(ticks - CALM_MS / SETTINGS.tickMs) <= 1, `tick: ${ticks} in the calm`);
    this.#isPlaying = false;
    await timeline.advance(1000);
    const lately = referee.moves.slice(movesBefore);
    referee.require(lately.length > 0 && lately.every((move) => move.answered), "stuck: play did not go on");
    for (const { visitor, ticket } of this.#tickets) {
      const isOver = ticket.answer || visitor.closeCode || visitor.hasLeft || !visitor.host.clock.isAlive;
      referee.require(isOver, "stuck: a line got neither an answer nor a close");
    }
    referee.require(this.#hosts.filter((host) => host.engine).length === 1, "stuck: not one owner");
    referee.finish();
    return this;
  }

  #between(least, most) {
    return least + this.#random() * (most - least);
  }

  #pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }

  #boot(index) {
    const host = new Host(`ws://server${index}`, this.timeline, [this.store], this.#options);
    host.journeyOf = () => this.#journey(this.#cuts[index]);
    this.#hosts[index] = host;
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
    const own = this.#snapshots.filter(({ incarnation }) => incarnation === this.store.state.incarnation);
    const mishaps = {
      crash: () => this.#restart(index, ms, () => host.clock.kill()),
      stop: () => this.#restart(index, ms, () => host.stop()),
      freeze: () => host.clock.freeze(ms),
      cutOne: () => (this.#cuts[index] = cut),
      cutAll: () => (this.#cuts = [cut, cut]),
      forgetAll: () => this.#rollBack(EMPTY),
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

  #rollBack(state) {
    this.#rollbacks++;
    this.store.state = state;
    this.referee.mayForget = this.weather.name === "both";
  }

  /** A player: connects to any server that thinks it owns the world, and now and then gives up on it. */
  #live(name, previous) {
    if (!this.#isPlaying) return;
    let visitor = previous;
    const isGone = !visitor || visitor.closeCode || visitor.welcome.answer?.code || !visitor.host.clock.isAlive;
    if (isGone || (this.#isStormy && this.#random() < 0.03)) {
      visitor?.leave();
      if (visitor) visitor.hasLeft = true;
      visitor = this.#connect(name);
    } else if (visitor.welcome.answer) {
      this.#tickets.push({ visitor, ticket: this.#takeTurn(name, visitor) });
    }
    this.timeline.after(this.#between(0, 800), () => this.#live(name, visitor));
  }

  #connect(name) {
    const host = this.#pick(this.#hosts.filter((each) => each.engine));
    if (!host) return undefined;
    const floor = this.referee.floorFor(name);
    const visitor = new Visitor(host, name, (answer) => this.referee.looked(floor, answer));
    visitor.onHeard = (event) => this.referee.heard(name, event);
    return visitor;
  }

  #takeTurn(name, visitor) {
    const { referee } = this;
    if (this.#random() < 0.6) {
      const move = referee.newMove(name);
      return visitor.type(linesOf(move), (answer) => referee.answered(move, answer));
    }
    const floor = referee.floorFor(name);
    const line = this.#pick(["status", "status", "farm start", "buy grubs"]);
    return visitor.type(line, (answer) => referee.looked(floor, answer));
  }
}
