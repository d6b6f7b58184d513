import type { EventKind } from "../../shared/protocol.ts";
import { CLOSE } from "../../shared/wire.ts";
import type { Delivery, Outcome } from "../world/play.ts";
import { viewOf } from "../world/view.ts";
import type { World } from "../world/world.ts";
import type { Link } from "./link.ts";
import type { Letter } from "./outbox.ts";

/** These can change a player's state, so they come with it and a fresh prompt. The rest arrive bare. */
const PROMPTED = new Set<EventKind>(["harvest", "morning", "warning", "trade", "clock", "round"]);

export const REPLACED = "You have signed in somewhere else, so this connection is closed.";

/** Which connection speaks for which player, and so who is sent what. */
export class Seats {
  readonly #world: World;
  readonly #byPlayer = new Map<number, Link>();
  /** Signed out for good. Whatever these still have queued is not run. */
  readonly #retired = new WeakSet<Link>();

  constructor(world: World) {
    this.#world = world;
  }

  isRetired(link: Link): boolean {
    return this.#retired.has(link);
  }

  /** Moves links in and out of their seats as an outcome says, and adds what it sends to `letters`. */
  apply(link: Link | undefined, { actor, door, deliveries }: Outcome, letters: Letter[]): void {
    if (link && actor !== undefined && door) {
      const older = this.#vacate(actor);
      if (door === "in") {
        link.player = actor;
        this.#byPlayer.set(actor, link);
        if (older)
          letters.push({ link: older, isReply: false, send: () => older.close(CLOSE.signedInElsewhere, [REPLACED]) });
      }
    }
    for (const delivery of deliveries) this.#address(delivery, letters);
  }

  #address({ to, kind, lines, close }: Delivery, letters: Letter[]): void {
    const prompted = PROMPTED.has(kind);
    for (const id of to) {
      const link = close === undefined ? this.#byPlayer.get(id) : this.#vacate(id);
      if (!link) continue;
      const view = prompted ? viewOf(this.#world, id) : undefined;
      const send = close === undefined ? () => link.hear(kind, lines, view) : () => link.close(close, lines);
      letters.push({ link, isReply: false, send });
    }
  }

  #vacate(id: number): Link | undefined {
    const link = this.#byPlayer.get(id);
    this.#byPlayer.delete(id);
    if (link) {
      link.player = undefined;
      this.#retired.add(link);
    }
    return link;
  }
}
