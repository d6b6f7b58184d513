import type { EventKind } from "../../shared/protocol.ts";
import { CLOSE } from "../../shared/wire.ts";
import { slice } from "../world/core/line/arguments.ts";
import { mappedRoom } from "../world/core/mapping.ts";
import { linesFor, type Delivery, type Outcome } from "../world/core/run-turn.ts";
import { viewOf, type View } from "../world/core/view.ts";
import type { World } from "../world/core/world.ts";
import type { Job, Session } from "./session.ts";
import type { Letter } from "./outbox.ts";

/** These can change a player's state, so they come with it and a fresh prompt. The rest arrive bare. */
const PROMPTED = new Set<EventKind>(["harvest", "morning", "warning", "trade", "clock", "round", "result", "farmhand"]);

/** A turn with this many messages, such as a large town's nightfall, has them addressed over several batches. */
const MANY_MESSAGES = 1000;

export const REPLACED = "You have signed in somewhere else, so this connection is closed.";

/** Which connection speaks for which player, and so who is sent what. */
export class SignedIn {
  readonly #world: World;
  readonly #byPlayer = new Map<number, Session>();
  /** Signed out for good. Whatever these still have queued is not run. */
  readonly #retired = new WeakSet<Session>();
  /** Each player's messages that have yet to be addressed. Ten thousand mornings at once would hold up every reply. */
  readonly #owed = new Map<number, Delivery[]>();
  #owedCount = 0;
  /** Addressed, and waiting for the batch that they tell of. */
  readonly #letters: Letter[] = [];

  constructor(world: World) {
    this.#world = world;
    // A view may be a moment later than its message, but programs count on it to be of the same day.
    world.onDayEnding = () => this.catchUpSome(Infinity);
  }

  get owesAny(): boolean {
    return this.#owedCount > 0;
  }

  get hasLetters(): boolean {
    return this.#letters.length > 0;
  }

  /** The messages that are held here, addressed or not. */
  get size(): number {
    return this.#owedCount + this.#letters.length;
  }

  /** Addresses the reply to whoever acted, with their view as it is now. */
  answer(session: Session | undefined, outcome: Outcome, done: Job["done"]): void {
    const { lines, code, dialog, isVerbatim, asked, parts, result, actor, signing } = outcome;
    const view = session && actor !== undefined && signing !== "out" ? this.#viewFor(session, actor) : undefined;
    const answer = { lines, code, dialog, isVerbatim, asked, parts, result, actor, view };
    this.#letters.push({ session, isReply: true, send: () => done?.(answer) });
  }

  takeLetters(): Letter[] {
    return this.#letters.splice(0);
  }

  isRetired(session: Session): boolean {
    return session.player === undefined && this.#retired.has(session);
  }

  /** Signs sessions in and out as an outcome says, and addresses what it sends. */
  follow(session: Session | undefined, { actor, signing, deliveries }: Outcome): void {
    if (session && actor !== undefined && signing) {
      const older = this.#vacate(actor);
      if (signing === "in") {
        session.player = actor;
        this.#byPlayer.set(actor, session);
        if (older)
          this.#letters.push({
            session: older,
            isReply: false,
            send: () => older.close(CLOSE.signedInElsewhere, [REPLACED]),
          });
      }
    }
    const isCrowd = deliveries.reduce((sum, { to }) => sum + to.length, 0) >= MANY_MESSAGES;
    for (const delivery of deliveries) {
      this.#postTalk(session, delivery, delivery.channel?.echo);
      for (const id of delivery.to) {
        if (delivery.close === undefined && (isCrowd || this.#owed.has(id))) this.#owe(id, delivery);
        else this.#address(id, delivery);
      }
    }
  }

  /** Addresses what a player is owed, which must go ahead of their next reply or goodbye. */
  catchUp(id: number): void {
    const owed = this.#owed.get(id);
    if (!owed) return;
    this.#owed.delete(id);
    this.#owedCount -= owed.length;
    for (const delivery of owed) this.#address(id, delivery);
  }

  /** The same for this many players, those who have waited longest. */
  catchUpSome(players: number): void {
    for (const id of slice(this.#owed.keys(), 0, players)) this.catchUp(id);
  }

  /** The turn has taken effect by now, so a module that fails to show its part must not stop the answer. */
  #viewFor(session: Session, id: number): View {
    try {
      if (session.overhear) return { ...viewOf(this.#world, id, true), room: mappedRoom(this.#world, id) };
      return viewOf(this.#world, id, session.wantsState ?? false);
    } catch (error) {
      this.#world.reportFault(undefined, error);
      return { day: this.#world.clock.day, prompt: "Command: ", state: undefined };
    }
  }

  #owe(id: number, delivery: Delivery): void {
    const owed = this.#owed.get(id);
    if (owed) owed.push(delivery);
    else this.#owed.set(id, [delivery]);
    this.#owedCount++;
  }

  #address(id: number, delivery: Delivery): void {
    const { kind, result, close } = delivery;
    const session = close === undefined ? this.#byPlayer.get(id) : this.#vacate(id);
    if (!session) return;
    const lines = linesFor(this.#world, delivery, id);
    // Somebody who was removed while a message waited has nothing left to view.
    const view = PROMPTED.has(kind) && this.#world.presence.has(id) ? this.#viewFor(session, id) : undefined;
    const send =
      close === undefined ? () => session.hear(kind, lines, view, result) : () => session.close(close, lines);
    this.#letters.push({ session, isReply: false, send });
    this.#postTalk(session, delivery, lines[0]);
  }

  #postTalk(session: Session | undefined, { channel }: Delivery, text: string | undefined): void {
    if (!channel || text === undefined || !session?.overhear) return;
    const said = { channel: channel.name, talker: channel.talker, text };
    this.#letters.push({ session, isReply: false, send: () => session.overhear?.(said) });
  }

  #vacate(id: number): Session | undefined {
    this.catchUp(id);
    const session = this.#byPlayer.get(id);
    this.#byPlayer.delete(id);
    if (session) {
      session.player = undefined;
      this.#retired.add(session);
    }
    return session;
  }
}
