import { decodeWorld } from "../../server/engine/codec.ts";
import { cell, NIGHTS } from "../../server/world/games/farm/history.ts";
import { checkFarmhands, skippedDays } from "./farmhands.ts";
import { depositedIn, SETTINGS } from "./host.ts";
import { checkSubmissions, hasNoRoom, SUBMIT } from "./submissions.ts";
import { GARDENS } from "../../server/world/games/garden/records.ts";

interface Move {
  number: number;
  name: string;
  /** It starts with a submission. If only that is refused, `playing` takes this back. */
  submits?: boolean;
  saved: boolean;
  answered: boolean;
  refused: boolean;
  /** It was saved, and then forgotten in a way that the promise does not cover. */
  excused?: boolean;
}

/** A move deposits $1 and chats its own number, so the town's log says which moves a world holds. */
export const linesOf = (move) => [...(move.submits ? [SUBMIT] : []), "deposit 1", `chat move-${move.number}`];
const movesIn = (text) => [...text.matchAll(/move-(\d+)/g)].map(([, number]) => Number(number));

/** Watches the store and the players, and notes each way in which the promise is broken. */
export class Referee {
  /** Each starts with its kind: lost, doubled, unsaved, stale, refused, tick, night, farmhand, submission, stuck or damaged. */
  faults: string[] = [];
  moves: Move[] = [];
  /** The store has lost data, and its owner may not live to write it back. */
  mayForget = false;
  /** Another owner did go on from such data. The promise does not cover the moves that it lacked. */
  hasForgotten = false;
  #timeline;
  #store;
  #settings;
  #writer;
  #lastBatch;
  #savedAtMs = new Map([[0, -Infinity]]);
  #latestTick = 0;
  #mornings = new Set();

  constructor(timeline, store, settings) {
    [this.#timeline, this.#store, this.#settings] = [timeline, store, settings];
    store.onWritten = (lease, batch) => this.#written(lease, batch);
  }

  require(holds, fault) {
    if (!holds) this.faults.push(`${fault} (at ${Math.round(this.#timeline.nowMs)} ms)`);
  }

  newMove(name) {
    const move = { number: this.moves.length, name, saved: false, answered: false, refused: false };
    this.moves.push(move);
    return move;
  }

  /** The least that a player's deposits may be, in any answer to a line typed from now on. */
  floorFor(name) {
    return this.moves.filter((move) => move.name === name && move.answered && !move.excused).length;
  }

  /** The rest of a line is played even if its submission is one too many, and its answer may never come. */
  playing(world, { actor, action }) {
    for (const number of movesIn(action.line ?? "")) if (hasNoRoom(world, actor)) this.moves[number].submits = false;
  }

  answered(move, { code, view }) {
    this.require(!move.answered && !move.refused, `doubled: move ${move.number} got two answers`);
    move.refused = code !== undefined;
    move.answered = !move.refused;
    this.require(move.refused || move.saved, `unsaved: move ${move.number} was answered`);
    if (view) this.#shown(view);
  }

  looked(floor, { view }) {
    if (!view) return;
    this.#shown(view);
    const deposited = depositedIn(view);
    this.require(deposited >= floor || this.mayForget, `stale: ${view.state.name} saw ${deposited} of ${floor} moves`);
  }

  heard(name, { kind, text, view }) {
    for (const number of movesIn(text))
      this.require(this.moves[number].saved, `unsaved: ${name} heard of move ${number}`);
    if (view) this.#shown(view);
    if (kind !== "morning") return;
    const morning = `${name} on day ${view.day}`;
    this.require(!this.#mornings.has(morning) || this.hasForgotten, `night: a second morning for ${morning}`);
    this.#mornings.add(morning);
  }

  /** Compares what the store holds in the end with what everybody was told. */
  finish() {
    const stored = this.#storedMoves();
    for (const { number, answered, refused, saved, excused } of this.moves) {
      const times = stored.filter((each) => each === number).length;
      this.require(times <= 1, `doubled: move ${number} is stored ${times} times`);
      this.require(times > 0 || !answered || excused, `lost: move ${number}`);
      this.require(!(refused && saved), `refused: move ${number} was applied all the same`);
    }
    try {
      this.#checkWorld(decodeWorld(this.#store.read(), SETTINGS), stored);
    } catch (error) {
      this.require(false, `damaged: ${error.message}`);
    }
  }

  #checkWorld(world, stored) {
    for (const [id, garden] of world.all(GARDENS)) {
      const name = world.name(id);
      const count = stored.filter((number) => this.moves[number].name === name).length;
      const kind = garden.deposited < count ? "lost" : "doubled";
      this.require(garden.deposited === count, `${kind}: ${name} has $${garden.deposited} from ${count} moves`);
    }
    const { tick, dawns, dayTick } = world.clock;
    this.require(tick === dawns * this.#settings.dayTicks + dayTick, `night: ${dawns} in ${tick} ticks`);
    this.require(tick === this.#latestTick || this.hasForgotten, `tick: ${this.#latestTick} was undone`);
    const farmDays = [...world.all(NIGHTS).values()].flatMap(({ townDay, rows }) =>
      rows.map((row) => `${townDay} ${cell("player")(row)}`),
    );
    checkFarmhands(world, this);
    checkSubmissions(
      world,
      this,
      stored.map((number) => this.moves[number]),
    );
    this.farmDays = farmDays.length;
    this.require(new Set(farmDays).size === farmDays.length, "night: a farm worked one twice");
  }

  #shown(view) {
    const { name, tick } = view.state;
    const saved = this.moves.filter((move) => move.name === name && move.saved).length;
    this.require(depositedIn(view) <= saved, `unsaved: ${name} saw a deposit`);
    this.require(this.#savedAtMs.has(tick), `unsaved: ${name} saw tick ${tick}`);
  }

  #storedMoves() {
    return movesIn([...this.#store.state.records.values()].join());
  }

  #written({ token }, { number: batch, changes, whole }) {
    for (const number of movesIn([...changes.values()].join())) this.moves[number].saved = true;
    for (const fault of skippedDays(changes)) this.require(false, fault);
    if (token !== this.#writer && this.mayForget) {
      const stored = new Set(this.#storedMoves());
      for (const move of this.moves) move.excused ||= move.saved && !stored.has(move.number);
      this.hasForgotten = true;
    }
    // An owner's first batch repeats the clock as it found it, as do a whole world and a batch resent after a rollback.
    const repeats = token !== this.#writer || whole || batch === this.#lastBatch;
    [this.#writer, this.#lastBatch] = [token, batch];
    if (changes.has("clock")) this.#clockWritten(JSON.parse(changes.get("clock")).tick, repeats);
  }

  #clockWritten(tick, repeats) {
    const { nowMs } = this.#timeline;
    const isNew = !this.#savedAtMs.has(tick);
    if (isNew) this.#savedAtMs.set(tick, nowMs);
    if (this.hasForgotten) return;
    const before = this.#latestTick;
    this.require(tick === before + 1 || (repeats && tick === before), `tick: ${tick} follows ${before}`);
    this.#latestTick = tick;
    // One slow save can bring two or three close together. A fourth would be a burst.
    const spanMs = nowMs - (this.#savedAtMs.get(tick - 3) ?? -Infinity);
    this.require(!isNew || spanMs >= this.#settings.tickMs, `tick: a burst up to ${tick}`);
  }
}
