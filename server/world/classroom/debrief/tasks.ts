/** The searches that the world is waiting for. They are too slow for a turn, so the engine runs them elsewhere. */
import type { BestFound, SearchRequest } from "../../../../shared/par/request.ts";
import { slice } from "../../core/line/arguments.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { TERMS } from "../../commons/rounds/records.ts";
import { lastFinishedRound, termsOf } from "../../commons/rounds/terms.ts";
import { parLine, storedPar, parSource } from "./par.ts";
import { PARS } from "./records.ts";
import { leadingRanking, resultsOf } from "./results.ts";
import { reviewLines, reviewOf, storeReview, reviewerOf } from "./review.ts";

/** This many racers are reviewed unasked. Any other is when somebody asks. */
export const CLASS_SIZE = 200;

export interface Task {
  /** A task is tried once for each key, so one that fails is not tried for ever. */
  readonly key: string;
  /** Called only for the task that is taken up. */
  prepare(): {
    readonly searches: readonly SearchRequest[];
    readonly store?: (turn: Turn, found: readonly BestFound[]) => void;
  };
}

/** The debrief that each player last asked for before it was ready. */
const WAITING = () => ({ count: 0, byAsker: new Map<number, { id: number; round: number }>() });

/** Puts a racer's review first in line, and has the actor told when it is ready. */
export function awaitReview(turn: Turn, id: number, round: number): void {
  const waiting = turn.recall(WAITING);
  turn.onCommit(() => {
    waiting.byAsker.set(turn.me, { id, round });
    waiting.count++;
  });
}

/** Changes whenever there may be new tasks. */
export function taskStamp(reader: WorldReader): string {
  return `${reader.clock.dawns} ${reader.meta.round?.number} ${reader.recall(WAITING).count}`;
}

function* parTask(reader: WorldReader, round: number): Generator<Task> {
  if (storedPar(reader, round)) return;
  const [terms, source] = [termsOf(reader, round), parSource(reader, round)];
  if (!terms || typeof source === "string") return;
  const [searches, known] = "plan" in source ? [[], source] : [[source], undefined];
  function store(turn: Turn, [par = known]: readonly BestFound[]): void {
    if (par && terms) turn.put(PARS, round, { ...par, roundDays: terms.days });
  }
  yield { key: `par ${round} ${terms.days}`, prepare: () => ({ searches, store }) };
}

function tellAskers(turn: Turn, id: number, round: number, lines: readonly string[]): void {
  const { byAsker } = turn.recall(WAITING);
  for (const [asker, asked] of byAsker) {
    if (asked.id !== id || asked.round !== round) continue;
    turn.tell(asker, "round", [
      `${asker === id ? "Your" : `${turn.name(id)}'s`} debrief is ready.`,
      parLine(turn, round),
      ...lines,
    ]);
    turn.onCommit(() => byAsker.delete(asker));
  }
}

function* reviewTask(reader: WorldReader, id: number, round: number, asking = 0): Generator<Task> {
  const reviewer = reviewerOf(reader, round);
  if (!reviewer || !reader.find(ACCOUNTS, id) || reviewOf(reader, id, round)) return;
  yield {
    key: `review ${round} ${id} ${asking}`,
    prepare() {
      const days = resultsOf(reader, round, [id]).get(id)?.played ?? [];
      const searches = reviewer.morningSearches(days);
      function store(turn: Turn, found: readonly BestFound[]): void {
        if (turn.find(ACCOUNTS, id))
          tellAskers(turn, id, round, reviewLines(storeReview(turn, id, round, days, found)));
      }
      return searches.length > 0 ? { searches, store } : { searches };
    },
  };
}

/** Searches from this morning. Nothing is stored, but the engine's cache then makes the reviews quick. */
function* headStart(reader: WorldReader, round: number): Generator<Task> {
  const reviewer = reviewerOf(reader, round);
  if (!reviewer) return;
  for (const [id, day] of slice(reviewer.lastNight(), 0, CLASS_SIZE)) {
    yield { key: `morning ${round} ${id} ${day.day}`, prepare: () => ({ searches: [reviewer.searchAfter(day)] }) };
  }
}

/** The most pressing first. */
export function* tasksOf(reader: WorldReader): Generator<Task> {
  const [running, last] = [reader.meta.round?.number, lastFinishedRound(reader)];
  const waiting = reader.recall(WAITING);
  if (last) yield* parTask(reader, last);
  // An old round's review may have been dropped since it was last made, so each asking is a task of its own.
  for (const { id, round } of waiting.byAsker.values()) yield* reviewTask(reader, id, round, waiting.count);
  if (running) yield* parTask(reader, running);
  if (last)
    for (const { id } of leadingRanking(reader, last)?.entries.slice(0, CLASS_SIZE) ?? [])
      yield* reviewTask(reader, id, last);
  if (running) yield* headStart(reader, running);
  for (const round of reader.all(TERMS).keys()) yield* parTask(reader, round);
}
