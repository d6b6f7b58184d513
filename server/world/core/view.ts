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

/** Room for a busy day in the square, with every exit. */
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

/** In the modules' order, and without those that a pause would refuse. */
export function suggestedMoves(town: WorldReader, id: number): Suggestion[] {
  const reader = sceneOf(town, id);
  const { blueprint, meta } = reader;
  const all = openModules(reader, "moves").flatMap((module) => module.moves?.(reader, id) ?? []);
  return all
    .filter(({ line }, i) => all.findIndex((each) => each.line === line) === i)
    .filter(({ line }) => !meta.paused || !lookUp(blueprint.students, line.split(" ")).command?.move)
    .slice(0, MOST_MOVES);
}
