import type { EventKind } from "../../shared/protocol.ts";
import { Refusal, type RefusalCode } from "../../shared/refusal.ts";
import type { CloseCode } from "../../shared/wire.ts";
import { Turn, type Action, type Dialog, type Message } from "./turn.ts";
import { viewOf, type View } from "./view.ts";
import type { World } from "./world.ts";

/** The answer to whoever acted. */
export interface Answer {
  readonly lines: readonly string[];
  /** Present on a refusal. */
  readonly code?: RefusalCode | undefined;
  /** Present while the actor is signed in. */
  readonly view?: View | undefined;
  readonly dialog?: Dialog | undefined;
}

/** A message, with its audience worked out. */
export interface Delivery {
  readonly to: readonly number[];
  readonly kind: EventKind;
  readonly lines: readonly string[];
  readonly close?: CloseCode | undefined;
}

export interface Outcome extends Answer {
  readonly deliveries: readonly Delivery[];
  readonly actor: number | undefined;
  readonly door?: Turn["door"];
}

function audience(world: World, { to, speaker }: Message, actor: number | undefined): number[] {
  // Somebody may have been ignored before they became a teacher.
  const hears = (id: number) =>
    speaker === undefined || !world.account(id).ignoring.includes(speaker) || world.isTeacher(speaker);
  if (typeof to === "number") return world.presence.has(to) && hears(to) ? [to] : [];
  const crowd = to === "town" ? world.presence.ids() : world.indexes.standing[to];
  return [...crowd].filter((id) => id !== actor && hears(id));
}

/** The answer to an actor whose action never ran, or ran and was dropped. */
export function refused(world: World, actor: number | undefined, refusal: Refusal): Outcome {
  const view = actor === undefined ? undefined : viewOf(world, actor);
  return { lines: refusal.lines, code: refusal.code, view, deliveries: [], actor };
}

/** Runs one action. It takes effect whole or, if it throws, not at all. */
export function play(world: World, nowMs: number, who: number | undefined, action: Action): Outcome {
  const turn = new Turn(world, nowMs, who);
  try {
    action(turn);
  } catch (error) {
    if (error instanceof Refusal) return refused(world, who, error);
    throw error;
  }
  const { actor, door, lines, dialog } = turn;
  world.commit(turn.changes);
  if (actor !== undefined) {
    if (door === "in") world.seat(actor, nowMs);
    if (door === "out") world.unseat(actor);
    if (turn.spent) world.presence[turn.spent].spend(actor, nowMs);
  }
  const deliveries = turn.messages.map((message) => {
    const { kind, close } = message;
    const to = audience(world, message, actor);
    if (close !== undefined) for (const id of to) world.unseat(id);
    return { to, kind, lines: message.lines, close };
  });
  const view = actor === undefined || door === "out" ? undefined : viewOf(world, actor);
  return { lines, code: undefined, view, dialog, deliveries, actor, door };
}
