/** A simulated server process: the real keepers, engines and worlds, with no gateway. */
import { wait } from "../../server/engine/clock.ts";
import { Keepers } from "../../server/engine/ownership/keepers.ts";
import { Metrics } from "../../server/engine/metrics.ts";
import { ACCOUNT_ACTIONS } from "../../server/world/commons/accounts/actions.ts";
import { makeBlueprint } from "../../server/world/core/blueprint.ts";
import { apply } from "../../server/world/core/inputs/apply.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { WORK } from "../support/tasks.ts";
import { entering } from "../support/town.ts";
import { playDays } from "./farmhands.ts";
import { Recording } from "./recording.ts";
import { linkTo, SMOOTH } from "./store-link.ts";
import { MARKING } from "./submissions.ts";
import { ProcessClock } from "./timeline.ts";
import { builtInBlueprint } from "../../server/blueprints.ts";

/** In place of the gateway's questions, and for a test that needs a turn which no line leads to. */
const actions = {
  enter(turn, { name }) {
    const action = entering(turn, name);
    ACCOUNT_ACTIONS[action.kind](turn, action);
  },
  script: (turn, { play }) => play(turn),
};
const { modules, town } = builtInBlueprint();

export const LEASE_MS = 5000;

export const SETTINGS = {
  blueprint: makeBlueprint([...modules, { name: "visitors", actions }], town),
  rules: DEFAULT_RULES,
  tickMs: 1000,
  dayTicks: 30,
  limitTalk: false,
};

/** What a player who has bought only seeds has deposited, as their view shows it. */
export const depositedIn = ({ state: { garden } }) =>
  garden.zuckerdollars + garden.seeds - DEFAULT_RULES.startZuckerdollars;

export class Host {
  /** Replace this to make the store fail for this process. */
  journeyOf = () => SMOOTH;
  logs = [];
  /** One for each time that it has opened a world. */
  recordings = [];
  /** For each world, when each of the store's methods was last called. */
  calls = [];

  /**
   * `stores` has one for each world. `wrap` may alter the `WorldStore` that the keepers get, and `hashMs` says how
   * long a world's key takes to check.
   */
  constructor(address, timeline, stores, options = {}) {
    const { settings, wrap = (port) => port, Clock = ProcessClock, metrics = new Metrics() } = options;
    const { hashMs, beforeInput } = options;
    this.clock = new Clock(timeline);
    const note = (...parts) => this.logs.push(parts.at(-1));
    const log = { info: note, warn: note, error: note, child: () => log };
    const fail = (error) => (this.failure = error);
    let [days, cases] = [0, 0];
    const run = async (work, request) => {
      const isDay = work.name === "playDays";
      await wait(this.clock, isDay ? 100 : 50);
      if (isDay ? ++days % 7 === 0 : ++cases % 47 === 0) throw new Error("A thread died.");
      if (isDay) return playDays(request);
      return (work.name === "runCase" || request.game === "lawns" ? MARKING : WORK)[work.name](request);
    };
    const workers = { run };
    this.site = new Keepers({ address, leaseMs: LEASE_MS, fail }, { clock: this.clock, log, metrics, workers });
    for (const [index, store] of stores.entries()) {
      const plan = {
        name: `world${index}`,
        settings: { ...SETTINGS, ...settings },
        mayCreate: true,
        differs: async () => false,
        prepare: async (world) => {
          if (hashMs) await wait(this.clock, hashMs(this, index));
          this.recordings.push(new Recording(world, (input) => beforeInput?.(index, world, input)));
          const teacherKey = world.meta.teacherKey ? undefined : { hash: "hash", isNew: true };
          apply(world, { actor: undefined, nowMs: 0, action: { kind: "open", seed: 1, teacherKey } });
          return () => undefined;
        },
      };
      const calls = (this.calls[index] = {});
      const journeyOf = (method) => {
        calls[method] = this.clock.now();
        return this.journeyOf(method);
      };
      this.site.add(plan, wrap(linkTo(store, timeline, this.clock, journeyOf)));
    }
    this.keepers = [...this.site.byName.values()];
    this.running = this.site.running;
    this.clock.soon(() => void this.site.start().then(() => (this.hasStarted = true)));
  }

  /** The first world's engine, if this process runs it. */
  get engine() {
    return this.engineOf(0);
  }

  get isPlayable() {
    return this.keepers.every((keeper) => keeper.isHealthy);
  }

  engineOf(world) {
    return this.clock.isAlive ? this.keepers[world].route?.engine : undefined;
  }

  /** Asks for a world, as a connection does while it waits or is passed on. */
  want(world, ms) {
    const untilMs = this.clock.now() + ms;
    this.clock.soon(() => void this.keepers[world].want({ isWanted: () => this.clock.now() < untilMs }));
  }

  /** A clean stop, as for SIGTERM. */
  stop() {
    this.clock.soon(async () => {
      this.unsaved = await this.site.stop();
      this.clock.kill();
    });
  }
}

/** A connection to a host's engine, which signs `name` up or in. */
export class Visitor {
  player;
  wantsState = true;
  /** Each is `{ kind, text, view }`. */
  heard = [];
  onHeard = () => undefined;
  closeCode;

  constructor(host, name, onWelcome, world = 0) {
    this.host = host;
    this.engine = host.engineOf(world);
    this.engine.attach(this);
    this.welcome = this.act({ kind: "enter", name }, onWelcome);
  }

  /** Returns a ticket, whose `answer` is filled in when there is one. */
  act(action, onAnswer) {
    const ticket = { answer: undefined };
    const done = (answer) => {
      ticket.answer = answer;
      onAnswer?.(answer);
    };
    const { clock } = this.host;
    const work = typeof action === "function" ? { kind: "script", play: action } : action;
    clock.soon(() => this.engine.submit({ session: this, sinceMs: clock.now(), work, done }));
    return ticket;
  }

  /** The lines are one input, and so in one batch. */
  type(lines, onAnswer) {
    return this.act({ kind: "line", line: [lines].flat().join("; ") }, onAnswer);
  }

  leave() {
    this.host.clock.soon(() => this.engine.detach(this));
  }

  hear(kind, lines, view) {
    this.heard.push({ kind, text: lines.join("\n"), view });
    this.onHeard(this.heard.at(-1));
  }

  close(code) {
    this.closeCode = code;
    this.engine.detach(this);
  }
}
