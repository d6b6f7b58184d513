/** One player of the realistic town. It reads its state as a bundled client does, and makes only legal moves. */
import { nameOf } from "./player.mjs";
import { seededRandom } from "./random.mjs";

export const MIX_PERCENT = { garden: 30, farm: 30, tell: 15, life: 25 };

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

/** The rest of town life. A townsperson may be elsewhere, and a day's share of the works used up, so some may be refused. */
const LIFE = [
  { line: "look", reply: /./ },
  { line: "errands", reply: /./ },
  { line: "talk to landlord", mayBeRefused: true },
  { line: "donate flowers", mayBeRefused: true },
  { line: "build", mayBeRefused: true },
];

/** Everybody in the place, or in the town, hears these. */
export const PUBLIC_MOVES = [
  { line: "say Does anybody have spare eggs?", reply: /^You say/ },
  { line: "wave", reply: /waves/ },
  { line: "chat Does anybody have spare eggs?", reply: /^You chat/ },
];

const FAULTS = ["unknown_command", "bad_usage", "internal_error"];

export class Resident {
  totals = { deposited: 0, seeds: 0, told: 0, heard: 0 };
  #player;
  #index;
  #neighbours;
  #state;
  #busy = Promise.resolve();

  /** Its world holds the players numbered from `neighbours.first`. */
  constructor(player, index, neighbours) {
    this.#player = player;
    this.#index = index;
    this.#neighbours = neighbours;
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

  /** Plants, farms, talks or joins in. Resolves false if nightfall overtook the move, so that it rightly did nothing. */
  act() {
    const roll = this.random(100);
    const { first, size } = this.#neighbours;
    const friend = first + ((this.#index - first + 1 + this.random(3)) % size);
    return this.#play(() => {
      if (roll < MIX_PERCENT.garden) return gardenMove(this.#state);
      if (roll < MIX_PERCENT.garden + MIX_PERCENT.farm) return farmMove(this.#state);
      if (roll >= 100 - MIX_PERCENT.life) return LIFE[roll % LIFE.length];
      return { line: `tell ${nameOf(friend)} How are your hens today?`, reply: /^You tell/, told: 1 };
    });
  }

  speak(move) {
    return this.#play(() => move);
  }

  /** Messages keep their order, so after one more reply all that was sent before it has been heard. */
  catchUp() {
    return this.#play(() => TIME);
  }

  /** A move is chosen only once the one before it has been answered. */
  #play(choose) {
    return (this.#busy = this.#busy.then(() => this.#send(choose())));
  }

  async #send({ line, reply, mayBeRefused, ...adds }) {
    const { day } = this.#state;
    const message = await this.#player.ask(line);
    const { ok, code, lines, state } = JSON.parse(message);
    this.#state = state;
    const asPlanned = mayBeRefused ? !FAULTS.includes(code) : ok && reply.test(lines[0]);
    if (!asPlanned && state.day !== day) return false;
    if (!asPlanned) throw new Error(`${this.name} typed "${line}", and got: ${message}`);
    for (const [total, amount] of Object.entries(adds)) this.totals[total] += amount;
    return true;
  }
}
