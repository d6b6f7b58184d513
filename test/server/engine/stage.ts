/** The simulation's parts, for tests that script one failure at a time. */
import { Host, Visitor } from "../../simulation/host.ts";
import { MemoryStore } from "../../simulation/memory-store.ts";
import { Timeline } from "../../simulation/timeline.ts";

export class Stage {
  timeline = new Timeline();
  /** The batches that changed the first world. */
  batches = [];
  #hosts = 0;

  constructor(worlds = 1) {
    this.stores = Array.from({ length: worlds }, () => new MemoryStore(this.timeline));
    [this.store] = this.stores;
    this.store.onWritten = (_lease, batch) => batch.changes.size > 0 && this.batches.push(batch);
  }

  get tick() {
    return this.store.record("clock").tick;
  }

  /** The first player's deposits, as stored. */
  get deposited() {
    return this.depositedIn(0);
  }

  depositedIn(world) {
    return this.stores[world].record("garden.player:1")?.deposited;
  }

  pass(ms) {
    return this.timeline.advance(ms);
  }

  async boot(options) {
    const host = new Host(`ws://server${this.#hosts++}`, this.timeline, this.stores, options);
    await this.pass(100);
    return host;
  }

  async join(host, name = "Ada") {
    const visitor = new Visitor(host, name);
    await this.pass(10);
    return visitor;
  }

  /** Asks for a world that may be closed, and joins it. */
  async open(host, world, name = "Ada") {
    host.want(world, 1000);
    await this.pass(100);
    const visitor = new Visitor(host, name, undefined, world);
    await this.pass(10);
    return visitor;
  }

  /** Resolves with the line's ticket, after time enough for a healthy store. */
  async type(visitor, line) {
    const ticket = visitor.type(line);
    await this.pass(10);
    return ticket;
  }
}

/** One server with Ada signed in. Unless `settings` say otherwise, there is no timer. */
export async function openTown(settings) {
  const stage = new Stage();
  const host = await stage.boot({ settings: { tickMs: 0, ...settings } });
  return { stage, host, ada: await stage.join(host) };
}

export const heardOf = (visitor, kind) => visitor.heard.filter((event) => event.kind === kind);
