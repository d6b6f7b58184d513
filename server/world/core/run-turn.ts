import { Refusal, type RefusalCode } from "../../../shared/refusal.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import { isIgnoring } from "./crowd.ts";
import type { Dialog, Message, Turn } from "./module.ts";
import { PLAYERS } from "./records/core-records.ts";
import { HEARD_ASIDE } from "./side-world.ts";
import { ModuleError, OpenTurn } from "./turn.ts";
import type { World } from "./world.ts";

export const INTERNAL_ERROR = new Refusal(
  "internal_error",
  "Something went wrong in the town, and nothing was changed. Please tell whoever runs it.",
);

/** A message, with its audience worked out. */
export interface Delivery extends Pick<Message, "kind" | "lines" | "own" | "result" | "channel"> {
  readonly to: readonly number[];
  readonly close?: CloseCode | undefined;
}

export interface Outcome {
  /** The reply to whoever acted. */
  readonly lines: readonly string[];
  /** Present on a refusal. */
  readonly code: RefusalCode | undefined;
  readonly dialog: Dialog | undefined;
  readonly isVerbatim?: boolean;
  readonly deliveries: readonly Delivery[];
  readonly actor: number | undefined;
  readonly signing: Turn["signing"];
  /** What the turn's function returned. */
  readonly result?: unknown;
  /** The command that led to `dialog`, as it must be run after a yes. */
  readonly asked?: string;
  /** How many commands a line ran, if that was several. */
  readonly parts?: number;
}

/** What one of a delivery's audience reads. Its turn has taken effect, so a fault here leaves them the plain lines. */
export function linesFor(world: World, { lines, own }: Delivery, id: number): readonly string[] {
  try {
    return own?.(id) ?? lines;
  } catch (error) {
    world.reportFault(undefined, error);
    return lines;
  }
}

function audience(world: World, { to, kind, speaker }: Message, actor: number | undefined): number[] {
  const { aside } = world.presence;
  const listens = (id: number) =>
    (!aside.has(id) || id === actor || HEARD_ASIDE.has(kind)) &&
    (speaker === undefined || !isIgnoring(world, id, speaker));
  if (typeof to === "number") return world.presence.has(to) && listens(to) ? [to] : [];
  const crowd = to === "town" ? world.presence.ids() : world.presence.in(to.room);
  return [...crowd].filter((id) => id !== actor && listens(id));
}

function signOff(world: World, id: number): void {
  const player = world.find(PLAYERS, id);
  if (player) world.presence.leave(id, player.room);
}

/** Plays one turn. It takes effect whole or, if it throws, not at all. */
export function runTurn(world: World, nowMs: number, who: number | undefined, play: (turn: Turn) => unknown): Outcome {
  const turn = new OpenTurn(world.ground, nowMs, who);
  let result: unknown;
  try {
    result = play(turn);
  } catch (error) {
    if (!(error instanceof Refusal)) world.reportFault(error instanceof ModuleError ? error.module : undefined, error);
    const { lines, code } = error instanceof Refusal ? error : INTERNAL_ERROR;
    return { lines, code, dialog: undefined, deliveries: [], actor: who, signing: undefined };
  }
  const { actor, signing, lines, dialog, isVerbatim, messages } = turn;
  // An erased player is signed out by the commit, and must still be told goodbye.
  const leaving = messages.filter(({ to, close }) => close && typeof to === "number" && world.presence.has(to));
  world.commit(turn.changes);
  if (actor !== undefined && signing === "in") world.presence.arrive(actor, world.player(actor).room, nowMs);
  if (actor !== undefined && signing === "out") signOff(world, actor);
  for (const call of turn.committed) {
    try {
      call();
    } catch (error) {
      // The turn has taken effect, so it must still be saved and answered.
      world.reportFault(undefined, error);
    }
  }
  const deliveries = messages.map((message) => {
    const { kind, own, channel, close } = message;
    const to = leaving.includes(message) ? [Number(message.to)] : audience(world, message, actor);
    if (close !== undefined) for (const id of to) signOff(world, id);
    return { to, kind, lines: message.lines, own, result: message.result, channel, close };
  });
  return { lines, code: undefined, dialog, isVerbatim, deliveries, actor, signing, result };
}
