/** A racer's debrief, in words. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import { columns } from "../../../../shared/columns.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { termsOf } from "../../commons/rounds/terms.ts";
import { gameOf, parLine, parOf, resultText } from "./par.ts";
import type { Par } from "./records.ts";
import { leadingRanking, resultsOf, type PlayedDay, type Result } from "./results.ts";
import { canReview, MOST_REVIEWED_DAYS, reviewLines, reviewOf } from "./review.ts";

export interface Debrief {
  readonly lines: readonly string[];
  /** The day that cost most has yet to be found. */
  readonly isPending: boolean;
}

/** Such as "sell 2, buy 16": a row has to hold two days' business, and fit a terminal. */
const shortMove = (move: string) => move.replaceAll(/ (dozen|grubs?)/g, "").replace("nothing", "-");

function ownMove({ farm }: PlayedDay): string {
  if (!farm) return "";
  if (farm.automatic) return "left alone";
  const moves = [farm.dozensSold > 0 && `sell ${farm.dozensSold}`, farm.grubsBought > 0 && `buy ${farm.grubsBought}`];
  return moves.filter(Boolean).join(", ") || "-";
}

function dayTable(name: string, isFarm: boolean, played: readonly PlayedDay[], par: Par | undefined): string[] {
  const lastDay = Math.max(played.at(-1)?.day ?? 0, par?.plan.length ?? 0);
  if (lastDay === 0) return [];
  const rows = Array.from({ length: Math.min(lastDay, MOST_REVIEWED_DAYS) }, (_, i) => {
    const [own, best] = [played.find(({ day }) => day === i + 1), par?.plan[i]];
    const date = `${i + 1} ${weekdayOf(i + 1).slice(0, 3)}`;
    const [cash, bestCash] = [own ? dollars(own.balanceCents) : "", best ? dollars(best.balanceCents) : ""];
    if (!isFarm) return [date, cash, bestCash, best?.move ?? ""];
    const [hens, bestHens] = [`${own?.farm?.chickens ?? ""}`, `${best?.chickens ?? ""}`];
    return [date, own ? ownMove(own) : "", hens, cash, shortMove(best?.move ?? ""), bestHens, bestCash];
  });
  const headings = isFarm
    ? ["Day", name, "Hens", "Balance", ...(par ? ["Par", "Hens", "Balance"] : [])]
    : ["Day", name, ...(par ? ["Par", "Par's moves"] : [])];
  return [
    isFarm ? "Each day's dozens sold and grubs bought, and the books after its night:" : "Cash at the end of each day:",
    ...columns([headings, ...rows]),
    ...(lastDay > rows.length ? [`Only the first ${rows.length} days are shown.`] : []),
  ];
}

/** The lawns have no search from each morning, so their debrief names the day on which the racer first did otherwise than par. */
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
      : resultText({ days, balanceCents, won });
  const share = percentOfPar === undefined ? "" : ` That is ${percentOfPar}% of par.`;
  return `Round ${round}: ${reader.name(id)} came number ${rank} of ${ranking?.entries.length}, ${balanceCents && balanceCents < 0 ? "" : "with "}${score}.${share}`;
}

/** For a round that is over. Somebody who was not ranked in it is shown par alone. */
export function debriefOf(reader: WorldReader, id: number, round: number): Debrief {
  const [terms, par] = [termsOf(reader, round), parOf(reader, round)];
  const result = resultsOf(reader, round, [id]).get(id);
  const [name, played, isFarm] = [reader.name(id), result?.played ?? [], gameOf(terms) === "farm"];
  const review = result && reviewOf(reader, id, round);
  const isPending = !review && canReview(terms) && played[0]?.farm?.day === 1;
  const alone = result?.automaticDays;
  const lines = [
    result ? summary(reader, id, round, result) : `${name} was not ranked in round ${round}.`,
    parLine(reader, round),
    ...dayTable(name, isFarm, played, par),
    ...(alone ? [`The farm was left alone on ${counted(alone, "day")}, when it fed itself and sold nothing.`] : []),
    ...(review ? reviewLines(review) : []),
    ...(isPending ? ["The day that cost most is being worked out. It will follow in a moment."] : []),
    ...(par && !isFarm ? partingLines(played, par) : []),
    ...(terms?.seed === undefined ? [] : [`This round's weather came from the seed ${terms.seed}.`]),
  ];
  return { lines, isPending };
}
