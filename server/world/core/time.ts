/** How time passes: ticks, nightfall and dawn, and when sleep ends a day. */
import type { Module, Turn, WorldReader } from "./module.ts";
import { BY_SLEPT_ON, CALLED_DUE, CLOCK } from "./records/core-records.ts";
import type { Table } from "./records/table.ts";
import { openModules } from "./closed.ts";
import { Slot } from "./slot.ts";

/** Whether sleep may end a round's day ahead of its timer. */
export const EARLY_NIGHTS = new Slot<(reader: WorldReader) => boolean>();

/** Whether night must wait for work that is under way. Each must let go soon by itself. `step` does not ask. */
export const NIGHT_HOLDS = new Slot<(reader: WorldReader, nowMs: number) => boolean>();

export function nightMustWait(reader: WorldReader, nowMs: number): boolean {
  return reader.blueprint.all(NIGHT_HOLDS).some((holds) => holds(reader, nowMs));
}

export function dateOf(reader: WorldReader): string {
  const { round } = reader.meta;
  return `day ${reader.clock.day}${round ? ` of ${round.days}` : ""}, ${reader.weekday}`;
}

const sunrise = (reader: WorldReader) => [`The sun rises on ${dateOf(reader)}.`];

export function morningLines(reader: WorldReader, id: number): string[] {
  // A plain loop: `flatMap` is several times slower, and this runs for every player.
  const lines: string[] = [];
  for (const module of openModules(reader, "morning")) lines.push(...(module.morning?.(reader, id) ?? []));
  return lines.length > 0 ? lines : sunrise(reader);
}

type Report = ReadonlyMap<number, readonly string[]>;

/** The words are left until each is sent, since a large town's would hold up play if they were all made now. */
function tellMornings(turn: Turn, reports: readonly Report[]): void {
  const dawn = turn.moment();
  const own = (id: number) =>
    reports.reduceRight<readonly string[]>(
      (lines, report) => report.get(id)?.concat(lines) ?? lines,
      morningLines(dawn, id),
    );
  if (turn.actor !== undefined && turn.presence.has(turn.actor)) turn.tell(turn.actor, "morning", own(turn.actor));
  turn.send({ to: "town", kind: "morning", lines: sunrise(turn), own });
}

function nightfall(turn: Turn): void {
  const { tick, day, dawns } = turn.clock;
  const reports: Report[] = [];
  turn.callHooks("nightfall", (hooks) => {
    const report = hooks.nightfall?.(turn);
    if (report instanceof Map) reports.push(report);
  });
  turn.put(CLOCK, 0, { tick, day: day + 1, dayTick: 0, dawns: dawns + 1 });
  turn.callHooks("dawn", (hooks) => hooks.dawn?.(turn));
  tellMornings(turn, reports);
  turn.callHooks("afterDawn", (hooks) => hooks.afterDawn?.(turn));
}

/** Calls the hook once for this time, even if it fails or leaves the time as it was, and the server restarts. */
function callOnce(turn: Turn, module: Module, table: Table, id: number, at: number): void {
  const called = turn.find(CALLED_DUE, id + 1);
  if (called?.[table.kind] === at) return;
  turn.attempt(module, () => module.on?.due?.(turn, id));
  const record = turn.find(table, id);
  if (record !== undefined && table.options.dueAt?.(record) === at) {
    turn.put(CALLED_DUE, id + 1, { ...called, [table.kind]: at });
  }
}

/** Calls each module for the records that have come due, the earliest first. */
function callDue(turn: Turn): void {
  const { tick } = turn.clock;
  for (const module of turn.blueprint.hooking("due")) {
    for (const table of Object.values(module.records ?? {})) {
      if (!table.due) continue;
      const ticks = [...turn.indexKeys(table.due)].map(Number).filter((at) => at <= tick);
      for (const at of ticks.toSorted((a, b) => a - b)) {
        for (const id of turn.indexed(table.due, at)) callOnce(turn, module, table, id, at);
      }
    }
  }
}

/** Lets some of today's ticks pass. */
export function advance(turn: Turn, ticks: number): void {
  const { clock, ticksLeft } = turn;
  turn.put(CLOCK, 0, { ...clock, tick: clock.tick + ticks, dayTick: clock.dayTick + ticks });
  callDue(turn);
  if (ticks === ticksLeft) nightfall(turn);
  else turn.callHooks("tick", (hooks) => hooks.tick?.(turn));
}

/** One beat of the timer. */
export function passTick(turn: Turn): void {
  if (turn.isRunning && !(turn.ticksLeft === 1 && nightMustWait(turn, turn.nowMs))) advance(turn, 1);
}

/** Lets the rest of today's ticks pass at once. */
export function endDay(turn: Turn): void {
  advance(turn, turn.ticksLeft);
}

/** In a round with a timer, every day has its full length, unless a teacher says otherwise. */
export function sleepEndsDays(reader: WorldReader): boolean {
  return !reader.meta.round || reader.tickMs === 0 || reader.blueprint.all(EARLY_NIGHTS).some((may) => may(reader));
}

/** A racer who has left holds up one timed day, in case they come back. With no timer, they hold up every day. */
function hasDroppedOut(reader: WorldReader, id: number): boolean {
  const { day, dawns } = reader.clock;
  if (reader.tickMs === 0 || reader.presence.has(id) || day === 1 || !sleepEndsDays(reader)) return false;
  return (reader.player(id).sleptOn ?? -1) < dawns - 1;
}

function holdsNight(reader: WorldReader, id: number): boolean {
  if (reader.account(id).banned || hasDroppedOut(reader, id)) return false;
  const isAlone = reader.meta.round?.game !== undefined;
  return openModules(reader, "score").some(({ score }) => score?.holdsNight?.(reader, id) ?? isAlone);
}

/** The players whom the night is waiting for. It is lazy, since one is usually enough to know. */
export function* stillAwake(reader: WorldReader, nowMs: number): Generator<number, void> {
  let racing = false;
  for (const id of reader.racers) {
    if (!holdsNight(reader, id)) continue;
    racing = true;
    if (!reader.isAsleep(id)) yield id;
  }
  if (racing) return;
  for (const id of reader.presence.ids()) {
    if (!reader.isAsleep(id) && reader.presence.isPresent(id, nowMs) && !reader.isTeacher(id)) yield id;
  }
}

/** True when the last player who was awake has left or gone idle, rather than slept. */
export function nightIsDue(reader: WorldReader, nowMs: number): boolean {
  const sleepers = reader.indexed(BY_SLEPT_ON, reader.clock.dawns);
  if (sleepers.size === 0 || reader.presence.size === 0 || reader.meta.paused) return false;
  return sleepEndsDays(reader) && stillAwake(reader, nowMs).next().done === true && !nightMustWait(reader, nowMs);
}

export function endDayIfDue(turn: Turn): void {
  if (nightIsDue(turn, turn.nowMs)) endDay(turn);
}
