import { decodeWorld, encodeWhole } from "../../server/engine/codec.ts";
import { apply } from "../../server/world/core/inputs/apply.ts";
import { runTurn } from "../../server/world/core/run-turn.ts";
import { stateOf, viewOf } from "../../server/world/core/view.ts";
import { World } from "../../server/world/core/world.ts";
import { makeRules } from "../../shared/rules.ts";
import { builtInBlueprint } from "../../server/blueprints.ts";

export const TOWN_LIFE = ["chatter", "ribbon", "errand"];

export const TOPICS = builtInBlueprint().teachers.topics;

/** The action that signs this name up, or in again. */
export function entering(world, name) {
  const [player, device] = [world.idOf(name), { isBot: false, tokenHash: null }];
  return player
    ? { kind: "signIn", player, checkedHash: world.account(player).passwordHash, ...device }
    : { kind: "signUp", name, passwordHash: "hash", joinCode: world.meta.joinCode, ...device };
}

/** The pure world with no server around it: type a line, look at what comes back. */
export class TestTown {
  nowMs = 0;
  /** The wall clock when `nowMs` was 0. */
  startEpochMs = Date.UTC(2027, 0, 11, 9);
  /** Set this to a list to collect the modules' errors. Otherwise each one fails the test. */
  faults;
  #heard = new Map();

  constructor({ rules = {}, seed = 1, ...settings } = {}) {
    this.world = new World({
      blueprint: builtInBlueprint(),
      rules: makeRules(rules),
      dayTicks: 30,
      tickMs: undefined,
      limitTalk: false,
      ...settings,
    });
    this.act(undefined, { kind: "open", seed, teacherKey: { hash: "hash", isNew: true } });
  }

  /** Applies an action, or plays a function as a turn. Returns the outcome, with `text` (its lines joined) and `prompt`. */
  act(id, action) {
    const { world, nowMs } = this;
    const epochMs = this.startEpochMs + nowMs;
    world.setEpoch(epochMs);
    const outcome =
      typeof action === "function"
        ? runTurn(world, nowMs, id, action)
        : apply(world, { actor: id, nowMs, epochMs, action });
    const deliveries = outcome.deliveries.flatMap((delivery) =>
      delivery.own
        ? delivery.to.map((each) => ({ ...delivery, to: [each], lines: delivery.own(each), own: undefined }))
        : delivery,
    );
    for (const { to, kind, lines } of deliveries) {
      for (const each of to) this.#heard.set(each, [...(this.#heard.get(each) ?? []), { kind, lines }]);
    }
    const faults = this.world.takeFaults();
    if (this.faults) this.faults.push(...faults);
    else if (faults.length > 0) throw faults[0].error;
    const { actor, signing } = outcome;
    const view = actor === undefined || signing === "out" ? undefined : viewOf(this.world, actor, true);
    return { ...outcome, deliveries, view, text: outcome.lines.join("\n"), prompt: view?.prompt };
  }

  /** Signs up, or in again. */
  join(name) {
    const welcome = this.act(undefined, entering(this.world, name));
    return Object.assign(this.player(name, welcome.actor ?? null), { welcome });
  }

  /** Somebody who is signed in already. After a refused sign-in, `id` is null. */
  player(name, id = this.world.idOf(name)) {
    const { world } = this;
    let asked;
    const type = (line, confirmed) => {
      const outcome = this.act(id, confirmed ? { kind: "yes", line, confirmed } : { kind: "line", line });
      asked = { line: outcome.asked ?? line, about: outcome.dialog?.about };
      return outcome;
    };
    const yes = () => type(asked.line, asked.about);
    return {
      id,
      name,
      /** Types each line in turn, and returns the last outcome. */
      type: (...lines) => lines.map((line) => type(line)).at(-1),
      /** Types a line, and answers yes to its question. */
      confirm(line) {
        const outcome = type(line);
        return outcome.dialog?.kind === "confirm" ? yes() : outcome;
      },
      /** Answers yes to the question that the last line led to. */
      yes,
      leave: () => this.act(id, { kind: "signOut" }),
      /** What has arrived unprompted since the last call. Town life is left out, unless its kinds are named. */
      heard: (...kinds) =>
        (this.#heard.get(id) ?? [])
          .splice(0)
          .flatMap(({ kind, lines }) => (TOWN_LIFE.includes(kind) && !kinds.includes(kind) ? [] : lines))
          .join("\n"),
      get state() {
        return stateOf(world, id);
      },
    };
  }

  teacher(name = "Teach") {
    const teacher = this.join(name);
    this.act(teacher.id, { kind: "becomeTeacher" });
    return teacher;
  }

  /** Lets the timer run. */
  tick(ticks = 1) {
    for (let i = 0; i < ticks; i++) {
      this.nowMs += this.world.tickMs;
      this.act(undefined, { kind: "tick" });
    }
  }

  /** Lets time pass with no ticks, and has the engine's check for a finished day run. */
  idle(ms) {
    this.nowMs += ms;
    this.act(undefined, { kind: "checkNight" });
  }

  /** Loads the world again from its records, as a new server would. Nobody is signed in afterwards. */
  restart() {
    this.world = decodeWorld(this.records(), this.world.settings);
    this.act(undefined, { kind: "open", seed: 0 });
  }

  /** Signs in a teacher and some students, and sets a round off, as in `race("10 lean", "Ada", "Bob")`. */
  race(terms, ...names) {
    const players = [this.teacher(), ...names.map((name) => this.join(name))];
    players[0].confirm(`round start ${terms}`);
    players[0].type("resume");
    for (const player of players) player.heard();
    return players;
  }

  /** Every record as it would be stored. */
  records() {
    return encodeWhole(this.world);
  }
}
