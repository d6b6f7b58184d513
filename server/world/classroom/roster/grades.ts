/** `grades.csv`: one round, with a row for every student, whether or not they came. */
import type { WorldReader } from "../../core/module.ts";
import { resultsOf } from "../debrief/results.ts";
import { makeupColumns } from "../makeup/grades.ts";
import { isBot } from "../../commons/scores/bots.ts";
import { gamesOf, requireGame, requireKept, runsOf } from "../../commons/scores/history.ts";
import type { Row } from "../../core/inputs/queries.ts";
import { yesOrNo } from "../../commons/scores/sheet.ts";
import { ENROLLED, studentsInOrder } from "../../commons/accounts/enrolled.ts";

const COLUMNS = "student_id full_name name played rank days balance percent_of_par automatic_days bot".split(" ");

export function gradesSheet(world: WorldReader, round = world.meta.roundsStarted): Row[] {
  requireKept(world, round);
  requireGame(world, round);
  const results = resultsOf(world, round);
  const makeups = makeupColumns(world, round);
  const students = studentsInOrder(world);
  const headings = [...new Set(students.flatMap((id) => ENROLLED.of(world, id).cells.map(([heading]) => heading)))];

  function rowOf(id: number): Row {
    const { studentId, fullName, cells } = ENROLLED.of(world, id);
    const result = results.get(id);
    const { rank, days, balanceCents, percentOfPar, automaticDays } = result ?? {};
    const figures = [rank, days, balanceCents === undefined ? null : balanceCents / 100, percentOfPar, automaticDays];
    // Somebody who was disqualified, or grew no flower, has played without being ranked.
    const runs = gamesOf(world).flatMap((game) => runsOf(world, id, game).filter((run) => run.round === round));
    const isRacing = world.player(id).round?.number === round;
    const bot = isRacing ? isBot(world, id) : runs.some(({ marks }) => marks.includes("bot"));
    const own = new Map(cells);
    return [
      studentId,
      fullName,
      world.name(id),
      yesOrNo(runs.length > 0),
      ...figures.map((figure) => figure ?? null),
      runs.length > 0 ? yesOrNo(bot) : null,
      ...headings.map((heading) => own.get(heading) ?? null),
      ...makeups.cellsOf(id),
    ];
  }

  // A program that reads rows by their headings would lose one of two columns called `name`.
  const distinct = headings.map((heading) =>
    [...COLUMNS, ...makeups.headings].includes(heading) ? `roster_${heading}` : heading,
  );
  return [[...COLUMNS, ...distinct, ...makeups.headings], ...students.map(rowOf)];
}
