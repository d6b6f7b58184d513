/** A player's prompt, their JSON state, and the moves to offer them. */
import {
  stateSchema,
  type ClockState,
  type RoundState,
  type State,
  type Suggestion,
} from "../../../shared/protocol.ts";
import { lookUp } from "./line/vocabulary.ts";
import type { MappedRoom } from "./mapping.ts";
import type { WorldReader } from "./module.ts";
import { placeOf } from "./places.ts";
import { shownPurse } from "./purse.ts";
import { sceneOf } from "./side-world.ts";
import { Slot } from "./slot.ts";
import { nameInside } from "./town.ts";
import { openModules } from "./closed.ts";

/** Of each group, and of those with none, so that a room full of things crowds out no exit. */
const MOST_MOVES = 24;

/** A player at one moment. It is taken as their turn is played, and sent once that is saved. */
export interface View {
  readonly day: number;
  readonly prompt: string;
  /** Left out for a connection that speaks plain text. */
  readonly state: State | undefined;
  /** The column at which to wrap plain text, unless it is 0. */
  readonly width?: number;
  /** Whether telnet shows colour, if the player has chosen. */
  readonly colour?: boolean | undefined;
  /** Only for telnet. */
  readonly room?: MappedRoom;
}

/** Changes a view to a player's taste. This runs for every reply. */
export const VIEW_STYLES = new Slot<(reader: WorldReader, id: number, view: View) => View>();

export function clockState({ meta, tickMs, ticksLeft, settings }: WorldReader): ClockState {
  return { running: tickMs > 0 && !meta.paused, paused: meta.paused, tickMs, dayTicks: settings.dayTicks, ticksLeft };
}

export function roundState({ meta: { round } }: WorldReader): RoundState | null {
  return (
    round && { number: round.number, days: round.days, preset: round.preset, ...(round.game && { game: round.game }) }
  );
}

/** One line for each of a player's games. */
export function statusLines(reader: WorldReader, id: number, isOwn: boolean): string[] {
  return openModules(reader, "status").flatMap((module) => module.status?.(reader, id, isOwn) || []);
}

export function stateOf(reader: WorldReader, id: number): State {
  const { blueprint, clock } = reader;
  const place = placeOf(reader, id);
  const state: Partial<State> & Record<string, unknown> = {
    name: reader.name(id),
    tick: clock.tick,
    day: clock.day,
    weekday: reader.weekday,
    place: place.landmark,
    room: nameInside(place),
    asleep: reader.isAsleep(id),
    clock: clockState(reader),
    round: roundState(reader),
  };
  for (const module of blueprint.having("state")) state[module.name] = module.state?.(reader, id);
  for (const module of openModules(reader, "status")) {
    // The clients draw the games that the protocol describes. For any other, they are given the words.
    if (module.name in stateSchema.shape) continue;
    (state.panels ??= []).push({ name: module.name, lines: [module.status?.(reader, id, true) ?? ""] });
  }
  return state as State;
}

export function viewOf(reader: WorldReader, id: number, withState: boolean): View {
  const scene = sceneOf(reader, id);
  const { tick, day } = scene.clock;
  const prompt = `[${tick} ${shownPurse(scene, id)?.amount(scene, id) ?? "$0"}] Command: `;
  let view: View = { day, prompt, state: withState ? stateOf(scene, id) : undefined };
  for (const style of reader.blueprint.all(VIEW_STYLES)) view = style(reader, id, view);
  return view;
}

/** Those that lead and then the rest, in the modules' order, and without those that a pause would refuse. */
export function suggestedMoves(town: WorldReader, id: number): Suggestion[] {
  const reader = sceneOf(town, id);
  const { blueprint, meta } = reader;
  const all = openModules(reader, "moves").flatMap((module) => module.moves?.(reader, id) ?? []);
  const [kept, counts] = [new Map<string, Suggestion>(), new Map<Suggestion["group"], number>()];
  for (const { leads: _, ...move } of all.toSorted((a, b) => Number(b.leads ?? 0) - Number(a.leads ?? 0))) {
    const count = counts.get(move.group) ?? 0;
    if (count === MOST_MOVES || kept.has(move.line)) continue;
    if (meta.paused && lookUp(blueprint.students, move.line.split(" ")).command?.move) continue;
    kept.set(move.line, move);
    counts.set(move.group, count + 1);
  }
  return [...kept.values()];
}
