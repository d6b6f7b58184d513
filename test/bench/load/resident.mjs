/** One player of the realistic town. It reads its state as a bundled client does, and makes only legal moves. */
import { nameOf } from "./player.mjs";
import { seededRandom } from "./random.mjs";

export const MIX_PERCENT = { garden: 40, farm: 35, tell: 25 };

const SEEDS = 5;
const DEPOSIT = 20;
const FEED_GRUBS = 8;
/** Fewer than this hatch nothing. */
const HATCHING_EGGS = 3;
const PLACES = ["square", "garden", "coop", "lawns", "market"];

/** A move is a line, how its reply starts, and what it adds to the resident's own totals. */
const TIME = { line: "time", reply: /^It is day/ };

function gardenMove({ garden }) {
  if (garden.seeds > 0) {
    return garden.crop ? TIME : { line: "plant", reply: /^Planted a seed/ };
  }
  return garden.zuckerdollars >= SEEDS
    ? { line: `buy ${SEEDS} seeds`, reply: /^You bought \d+ seeds/, seeds: SEEDS }
    : { line: `deposit ${DEPOSIT}`, reply: /^You now have/, deposited: DEPOSIT };
}

function farmMove({ farm }) {
  if (!farm || (farm.chickens === 0 && farm.eggs < HATCHING_EGGS)) {
    return { line: "farm start", reply: /^You (open|give up)/ };
  }
  if (farm.grubs < farm.chickens * FEED_GRUBS && farm.maxGrubs > 0) {
    return { line: "buy grubs", reply: /^You bought \d+ grub/ };
  }
  return farm.maxDozens > 0 ? { line: "sell eggs", reply: /^You sold/ } : { line: "farm", reply: /^Day \d/ };
}

export class Resident {
  totals = { deposited: 0, seeds: 0, told: 0, heard: 0 };
  #player;
  #index;
  #population;
  #state;
  #busy = Promise.resolve();

  constructor(player, index, population) {
    this.#player = player;
    this.#index = index;
    this.#population = population;
    this.name = player.name;
    this.random = seededRandom(index);
    player.onEvent = (message) => {
      if (message.includes('"state":')) this.#state = JSON.parse(message).state;
      else if (message.includes(" tells you: ")) this.totals.heard++;
    };
  }

  async moveIn() {
    await this.#player.ask(`go ${PLACES[this.#index % PLACES.length]}`);
    this.#state = JSON.parse(await this.#player.ask("farm start", /You open/)).state;
    await this.#play(() => farmMove(this.#state));
  }

  /** Plants, farms or talks. Resolves false if nightfall overtook the move, so that it rightly did nothing. */
  act() {
    const roll = this.random(100);
    const friend = (this.#index + 1 + this.random(3)) % this.#population;
    return this.#play(() => {
      if (roll < MIX_PERCENT.garden) return gardenMove(this.#state);
      if (roll < MIX_PERCENT.garden + MIX_PERCENT.farm) return farmMove(this.#state);
      return { line: `tell ${nameOf(friend)} How are your hens today?`, reply: /^You tell/, told: 1 };
    });
  }

  /** `verb` is `say` or `chat`. */
  speak(verb) {
    return this.#play(() => ({ line: `${verb} Does anybody have spare eggs?`, reply: /^You (say|chat)/ }));
  }

  /** Messages keep their order, so after one more reply all that was sent before it has been heard. */
  catchUp() {
    return this.#play(() => TIME);
  }

  /** A move is chosen only once the one before it has been answered. */
  #play(choose) {
    return (this.#busy = this.#busy.then(() => this.#send(choose())));
  }

  async #send({ line, reply, ...adds }) {
    const { day } = this.#state;
    const message = await this.#player.ask(line);
    const { ok, lines, state } = JSON.parse(message);
    this.#state = state;
    const asPlanned = ok && reply.test(lines[0]);
    if (!asPlanned && state.day !== day) return false;
    if (!asPlanned) throw new Error(`${this.name} typed "${line}", and got: ${message}`);
    for (const [total, amount] of Object.entries(adds)) this.totals[total] += amount;
    return true;
  }
}
