/** A racer's debrief, in words. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import { columns } from "../../../../shared/columns.ts";
import type { WorldReader } from "../../core/module.ts";
import { termsOf } from "../../commons/scores/terms.ts";
import type { PlayedDay, Debrief } from "../../commons/slots/debrief.ts";
import { parLine, parOf, resultText, roundDebrief, shown } from "./par.ts";
import type { Par } from "./records.ts";
import { leadingRanking, resultsOf, type Result } from "./results.ts";
import { MOST_REVIEWED_DAYS, reviewLines, reviewOf, reviewerOf } from "./review.ts";

export function dayTable(debrief: Debrief, name: string, played: readonly PlayedDay[], par: Par | undefined): string[] {
  const lastDay = Math.max(played.at(-1)?.day ?? 0, par?.plan.length ?? 0);
  if (lastDay === 0) return [];
  const rows = Array.from({ length: Math.min(lastDay, MOST_REVIEWED_DAYS) }, (_, i) => {
    const [own, best] = [played.find(({ day }) => day === i + 1), par?.plan[i]];
    const date = `${i + 1} ${weekdayOf(i + 1).slice(0, 3)}`;
    const amounts = [own, best].map((day) => (day ? shown(debrief, day.balanceCents) : ""));
    return [date, ...(debrief.table?.cells(own, best) ?? [...amounts, best?.move ?? ""])];
  });
  const headings = debrief.table?.headings(name, !!par) ?? [name, ...(par ? ["Par", "Par's moves"] : [])];
  return [
    debrief.heading,
    ...columns([["Day", ...headings], ...rows]),
    ...(lastDay > rows.length ? [`Only the first ${rows.length} days are shown.`] : []),
  ];
}

/** With no search from each morning, a debrief names the day on which the racer first did otherwise than par. */
function partingLines(played: readonly PlayedDay[], par: Par): string[] {
  const parted = played.find(
    ({ day, balanceCents }) => balanceCents !== (par.plan[day - 1]?.balanceCents ?? balanceCents),
  );
  return parted
    ? [`Day ${parted.day} was the first to differ from par, which did this: ${par.plan[parted.day - 1]?.move}`]
    : [];
}

function summary(reader: WorldReader, id: number, round: number, result: Result): string {
  const ranking = leadingRanking(reader, round);
  const { rank, days, balanceCents, won, percentOfPar } = result;
  const score =
    days === undefined || balanceCents === undefined
      ? ranking?.name.game.score.line(ranking.entryOf(id)?.run.figures ?? {}).score
      : resultText({ days, balanceCents, won }, roundDebrief(reader, round));
  const share = percentOfPar === undefined ? "" : ` That is ${percentOfPar}% of par.`;
  const isBankrupt = balanceCents !== undefined && balanceCents < 0;
  const place = `number ${rank} of ${ranking?.entries.length}`;
  return `Round ${round}: ${reader.name(id)} came ${place}, ${isBankrupt ? "" : "with "}${score}.${share}`;
}

/** For a round that is over. Somebody who was not ranked in it is shown par alone. */
export function debriefOf(reader: WorldReader, id: number, round: number): { lines: string[]; isPending: boolean } {
  const [terms, par, debrief] = [termsOf(reader, round), parOf(reader, round), roundDebrief(reader, round)];
  const result = resultsOf(reader, round, [id]).get(id);
  const [name, played] = [reader.name(id), result?.played ?? []];
  const review = result && reviewOf(reader, id, round);
  const isPending = !review && !!reviewerOf(reader, round) && played[0]?.runDay === 1;
  const lines = [
    result ? summary(reader, id, round, result) : `${name} was not ranked in round ${round}.`,
    parLine(reader, round),
    ...(debrief ? dayTable(debrief, name, played, par) : []),
    ...((result && debrief?.remarks?.(played)) ?? []),
    ...(review ? reviewLines(review) : []),
    ...(isPending ? ["The day that cost most is being worked out. It will follow in a moment."] : []),
    ...(par && !debrief?.review ? partingLines(played, par) : []),
    ...(terms?.seed === undefined ? [] : [`This round's weather came from the seed ${terms.seed}.`]),
  ];
  return { lines, isPending };
}
