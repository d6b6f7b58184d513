/** A game that keeps no days of its own has one figure noted for each racer, each night. */
import type { Turn, WorldReader } from "../../core/module.ts";
import type { PlayedDay } from "../../commons/slots/debrief.ts";
import { debriefFor } from "./par.ts";
import { REVIEWS } from "./records.ts";
import { MOST_REVIEWED_DAYS } from "./review.ts";

export function noteTallies(turn: Turn): void {
  const { round } = turn.meta;
  const debrief = round?.game === undefined ? undefined : debriefFor(turn, round.game);
  if (!round || !debrief?.tally || turn.clock.day > MOST_REVIEWED_DAYS) return;
  for (const id of turn.racers) {
    const { amount, won = false } = debrief.tally(turn, id);
    const { lawns: kept, finishes } = REVIEWS.of(turn, id);
    if (kept && kept.round !== round.number) {
      const finish = { round: kept.round, days: kept.cashCents.length, balanceCents: kept.cashCents.at(-1) ?? 0 };
      REVIEWS.update(turn, id, { finishes: [...finishes, finish] });
    }
    const before =
      kept?.round === round.number
        ? kept
        : { round: round.number, firstDay: turn.clock.day, cashCents: [], won: false };
    if (!before.won) REVIEWS.update(turn, id, { lawns: { ...before, cashCents: [...before.cashCents, amount], won } });
  }
}

export function talliedDays(reader: WorldReader, id: number, round: number): PlayedDay[] {
  const { lawns: kept } = REVIEWS.of(reader, id);
  if (kept?.round !== round) return [];
  return kept.cashCents.map((balanceCents, i) => ({ day: kept.firstDay + i, runDay: i + 1, balanceCents }));
}
