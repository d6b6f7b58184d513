import type { EventKind } from "../../shared/protocol.ts";
import { CLOSE } from "../../shared/wire.ts";
import type { Delivery, Outcome } from "../world/core/run-turn.ts";
import { viewOf, type View } from "../world/core/view.ts";
import type { World } from "../world/core/world.ts";
import type { Session } from "./session.ts";
import type { Letter } from "./outbox.ts";

/** These can change a player's state, so they come with it and a fresh prompt. The rest arrive bare. */
const PROMPTED = new Set<EventKind>(["harvest", "morning", "warning", "trade", "clock", "round"]);

export const REPLACED = "You have signed in somewhere else, so this connection is closed.";

/** Which connection speaks for which player, and so who is sent what. */
export class SignedIn {
  readonly #world: World;
  readonly #byPlayer = new Map<number, Session>();
  /** Signed out for good. Whatever these still have queued is not run. */
  readonly #retired = new WeakSet<Session>();

  constructor(world: World) {
    this.#world = world;
  }

  isRetired(session: Session): boolean {
    return this.#retired.has(session);
  }

  /** Signs sessions in and out as an outcome says, and adds what it sends to `letters`. */
  apply(session: Session | undefined, { actor, signing, deliveries }: Outcome, letters: Letter[]): void {
    if (session && actor !== undefined && signing) {
      const older = this.#vacate(actor);
      if (signing === "in") {
        session.player = actor;
        this.#byPlayer.set(actor, session);
        if (older)
          letters.push({
            session: older,
            isReply: false,
            send: () => older.close(CLOSE.signedInElsewhere, [REPLACED]),
          });
      }
    }
    for (const delivery of deliveries) this.#address(delivery, letters);
  }

  /** The turn has taken effect by now, so a module that fails to show its part must not stop the answer. */
  viewFor(session: Session | undefined, id: number): View {
    try {
      return viewOf(this.#world, id, session?.wantsState ?? false);
    } catch (error) {
      this.#world.reportFault(undefined, error);
      return { day: this.#world.clock.day, prompt: "Command: ", state: undefined };
    }
  }

  #address({ to, kind, lines, close }: Delivery, letters: Letter[]): void {
    const prompted = PROMPTED.has(kind);
    for (const id of to) {
      const session = close === undefined ? this.#byPlayer.get(id) : this.#vacate(id);
      if (!session) continue;
      const view = prompted ? this.viewFor(session, id) : undefined;
      const send = close === undefined ? () => session.hear(kind, lines, view) : () => session.close(close, lines);
      letters.push({ session, isReply: false, send });
    }
  }

  #vacate(id: number): Session | undefined {
    const session = this.#byPlayer.get(id);
    this.#byPlayer.delete(id);
    if (session) {
      session.player = undefined;
      this.#retired.add(session);
    }
    return session;
  }
}
