/** A farmhand's day: it is called, its program runs on a copy, and its moves are then played as commands. */
import { Refusal } from "../../../../shared/refusal.ts";
import { inWords } from "../../../../shared/text.ts";
import type { DaysRequest, PlayedDay, TownMove } from "../../../../shared/workshop/days.ts";
import { runLine } from "../../core/line/run-line.ts";
import type { TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { BOTS } from "../../commons/scores/bots.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { codeOf } from "./code.ts";
import { FARMHANDS, HIRED, OWING, restReason, type Farmhand } from "./records.ts";
import { daysRequest, PLAY_DAYS } from "./request.ts";
import { faultLine, movesInWords, printedLines, safeFault, withPrinted, wordsFor } from "./words.ts";

const MOST_ERRORS = 3;
const DAYS_KEPT = 7;
/** From when farmhands were last called. It is time for a cold sandbox to start and for a class to be served. */
export const NIGHT_WAITS_MS = 5000;

const LAST_CALL = () => ({ atMs: -Infinity });

export const STOPPED = { file: null, owes: null, memory: "{}", errors: 0 } as const;

interface Shift {
  readonly id: number;
  readonly dawn: number;
  readonly file: string;
}

/** Ends the day that a farmhand owes, and tells its owner in one line. */
function settle(turn: Turn, id: number, did: string, printed: string[] = [], change: Partial<Farmhand> = {}): void {
  const { owes, days, untold } = FARMHANDS.of(turn, id);
  const told = `Your farmhand ${did}`;
  const isHere = turn.presence.has(id);
  FARMHANDS.update(turn, id, {
    owes: null,
    days: [...days, { day: owes ?? turn.clock.day, told, printed }].slice(-DAYS_KEPT),
    untold: isHere ? 0 : untold + 1,
    ...change,
  });
  if (isHere) turn.send({ to: id, kind: "farmhand", lines: withPrinted(told, printed.slice(0, 1)) });
}

/** Returns the refusal, if there was one. The reply goes nowhere, since the turn has no connection. */
function playMove(turn: Turn, move: TownMove): string | undefined {
  const [line] = wordsFor(turn, move);
  let why: string | undefined = "Something went wrong in the town.";
  const play = () => {
    try {
      runLine(turn, { line });
      why = undefined;
    } catch (error) {
      if (error instanceof Refusal) [why] = error.lines;
      throw error;
    }
  };
  turn.attempt({ name: move.game }, play, turn.me);
  return why && `The town refused "${line}": ${why}`;
}

/** Each move stands or falls alone, so that one which its owner has made meanwhile does not cost the flock its feed. */
function playMoves(turn: Turn, id: number, day: PlayedDay): string {
  const { moves } = day;
  const { sleptOn } = turn.player(id);
  turn.actor = id;
  const refusals = moves.map((move) => playMove(turn, move));
  for (const game of turn.blueprint.all(HANDWORK)) game.worked?.(turn, day);
  turn.actor = undefined;
  // A move wakes whoever makes it, and a sleeper did not make these.
  if (turn.player(id).sleptOn !== sleptOn) turn.updatePlayer(id, { sleptOn });
  const made = moves.filter((_, i) => !refusals[i]);
  return [`${movesInWords(turn, made)}.`, ...refusals.filter(Boolean).slice(0, 2)].join(" ");
}

function finishDay(turn: Turn, { id, file }: Shift, day: PlayedDay | undefined): void {
  if (!day) return settle(turn, id, `has stopped, because ${file} is gone. For your files, type: files`, [], STOPPED);
  const printed = printedLines(day.printed);
  if (!day.error) {
    return settle(turn, id, playMoves(turn, id, day), printed, { memory: day.memory });
  }
  const errors = FARMHANDS.of(turn, id).errors + 1;
  const fault = faultLine(safeFault(day.error));
  if (errors < MOST_ERRORS) return settle(turn, id, `met an error, and made no move. ${fault}`, printed, { errors });
  const next = `Mend it, and then type: farmhand ${file}`;
  settle(turn, id, `has stopped after ${inWords(errors)} days of errors. ${fault} (${next})`, printed, STOPPED);
}

/** A paused town takes no move, so the day stays owed until it resumes. */
function mayWork(reader: WorldReader, { id, dawn, file }: Shift): boolean {
  const hand = FARMHANDS.of(reader, id);
  const isOwed = hand.owes !== null && hand.calledOn === dawn && hand.file === file;
  return isOwed && dawn === reader.clock.dawns && !reader.meta.paused;
}

export const SHIFT: TaskKind<Shift, DaysRequest, readonly PlayedDay[]> = {
  name: "farmhand",
  work: { ...PLAY_DAYS, isRoutine: true },
  prepare(reader, shift) {
    if (!mayWork(reader, shift)) return undefined;
    const { id, file } = shift;
    const code = codeOf(reader, id, file);
    const today = reader.blueprint.all(HANDWORK).reduce((all, game) => ({ ...all, ...game.today?.(reader, id) }), {});
    return code ? [{ ...daysRequest(reader, id, code, 1), today }] : [];
  },
  finish(turn, shift, [played]) {
    if (!mayWork(turn, shift)) return;
    const reason = restReason(turn, shift.id);
    if (reason) settle(turn, shift.id, `rested, because ${reason}.`);
    else finishDay(turn, shift, played?.[0]);
  },
  fail(turn, shift) {
    if (mayWork(turn, shift)) settle(turn, shift.id, "could not be run today, through no fault of yours.");
  },
};

/** Starts today's work for each of these that has not done it. Calling it again does no harm. */
export function callFarmhands(turn: Turn, ids: Iterable<number> = turn.indexed(HIRED, true)): void {
  const { clock, meta } = turn;
  const called: number[] = [];
  for (const id of ids) {
    const { file, owes, calledOn } = FARMHANDS.of(turn, id);
    const isNewDay = calledOn !== clock.dawns;
    if (isNewDay && owes !== null) settle(turn, id, `missed day ${owes}, which ended before it could work.`);
    if (file === null || (isNewDay ? restReason(turn, id) : owes === null)) continue;
    if (isNewDay) FARMHANDS.update(turn, id, { calledOn: clock.dawns, owes: clock.day });
    if (meta.paused) continue;
    if (meta.round && !restReason(turn, id)) BOTS.update(turn, id, { round: meta.round.number });
    turn.startTask(SHIFT, { id, dawn: clock.dawns, file }, id);
    called.push(id);
  }
  if (called.length === 0) return;
  for (const game of turn.blueprint.all(HANDWORK)) game.called?.(turn, called);
  turn.onCommit(() => (turn.recall(LAST_CALL).atMs = turn.nowMs));
}

export function isNightHeld(reader: WorldReader, nowMs: number): boolean {
  return reader.indexed(OWING, true).size > 0 && nowMs - reader.recall(LAST_CALL).atMs < NIGHT_WAITS_MS;
}
