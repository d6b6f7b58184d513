/** A simulated server process: the real keepers, engines and worlds, with no gateway. */
import { LeaseKeeper } from "../../server/engine/ownership/lease-keeper.ts";
import { Metrics } from "../../server/engine/metrics.ts";
import { setTeacherKey, signIn, signUp } from "../../server/world/accounts.ts";
import { runLine } from "../../server/world/commands/run-line.ts";
import { play } from "../../server/world/play.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { linkTo, SMOOTH } from "./store-link.ts";
import { ProcessClock } from "./timeline.ts";

export const SETTINGS = { rules: DEFAULT_RULES, tickMs: 1000, dayTicks: 30, limitTalk: false };

async function prepare(world) {
  play(world, 0, undefined, (turn) => {
    turn.put("clock", 0, turn.clock);
    if (!turn.meta.teacherKey) setTeacherKey(turn, "hash");
  });
  return () => undefined;
}

export class Host {
  /** Replace this to make the store fail for this process. */
  journeyOf = () => SMOOTH;
  logs = [];
  running = new Set();

  /** `stores` has one for each world. `wrap` may alter the `WorldStore` that the keepers get. */
  constructor(address, timeline, stores, options = {}) {
    const { settings, wrap = (port) => port, Clock = ProcessClock, metrics = new Metrics() } = options;
    this.clock = new Clock(timeline);
    const note = (...parts) => this.logs.push(parts.at(-1));
    const log = { info: note, warn: note, error: note, child: () => log };
    const site = { address, running: this.running, fail: (error) => (this.failure = error) };
    this.keepers = stores.map((store, index) => {
      const plan = { name: `world${index}`, settings: { ...SETTINGS, ...settings }, prepare };
      const port = linkTo(store, timeline, this.clock, (method) => this.journeyOf(method));
      return new LeaseKeeper(plan, wrap(port), site, { clock: this.clock, log, metrics });
    });
    this.clock.soon(() => void this.#start());
  }

  /** The first world's engine, if this process runs it. */
  get engine() {
    return this.clock.isAlive ? this.keepers[0].route?.engine : undefined;
  }

  get isPlayable() {
    return this.keepers.every((keeper) => keeper.isPlayable);
  }

  /** A clean stop, as for SIGTERM. */
  stop() {
    this.clock.soon(async () => {
      await Promise.all(this.keepers.map((keeper) => keeper.stop()));
      this.clock.kill();
    });
  }

  async #start() {
    for (const keeper of this.keepers) await keeper.start();
    this.hasStarted = true;
  }
}

/** A connection to a host's engine, which signs `name` up or in. */
export class Visitor {
  player;
  /** Each is `{ kind, text, view }`. */
  heard = [];
  onHeard = () => undefined;
  closeCode;

  constructor(host, name, onWelcome) {
    this.host = host;
    this.engine = host.engine;
    this.engine.attach(this);
    const enter = (turn) => {
      const id = turn.world.idOf(name);
      if (id === undefined) signUp(turn, name, "hash");
      else signIn(turn, id);
    };
    this.welcome = this.act(enter, onWelcome);
  }

  /** Returns a ticket, whose `answer` is filled in when there is one. */
  act(action, onAnswer) {
    const ticket = { answer: undefined };
    const done = (answer) => {
      ticket.answer = answer;
      onAnswer?.(answer);
    };
    const { clock } = this.host;
    clock.soon(() => this.engine.submit({ session: this, sinceMs: clock.now(), typed: true, action, done }));
    return ticket;
  }

  /** The lines run as one turn. */
  type(lines, onAnswer) {
    return this.act((turn) => [lines].flat().forEach((line) => runLine(turn, { line })), onAnswer);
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
