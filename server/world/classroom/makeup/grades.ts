/** Make-ups as the desk and `grades.csv` show them. */
import type { DeskResults } from "../../../../shared/desk.ts";
import type { Row } from "../../core/inputs/queries.ts";
import type { WorldReader } from "../../core/module.ts";
import { makeupsIn, type Makeup } from "./records.ts";

const STAGES = { granted: "not started", playing: "started", "set aside": "started", over: "waiting for par" };

export function gradeText({ score, percentOfPar }: NonNullable<Makeup["grade"]>): string {
  return percentOfPar === undefined ? score : `${percentOfPar}% of par (${score})`;
}

export function standingOf({ go, grade }: Makeup): string {
  const [given, stage] = [grade ? gradeText(grade) : "", go ? STAGES[go.stage] : ""];
  return given && stage ? `${given}. Another go: ${stage}` : given || stage;
}

export function makeupRows(reader: WorldReader, round: number): DeskResults["makeups"] {
  return makeupsIn(reader, round).map((makeup) => ({ name: reader.name(makeup.player), standing: standingOf(makeup) }));
}

/** The other figures have columns only in a round that somebody has made up. */
export function makeupColumns(reader: WorldReader, round: number) {
  const grades = new Map(makeupsIn(reader, round).flatMap(({ player, grade }) => (grade ? [[player, grade]] : [])));
  const headings = ["makeup", ...(grades.size > 0 ? ["makeup_rank", "makeup_days", "makeup_balance"] : [])];
  function cellsOf(id: number): Row {
    const { percentOfPar, rank, days, balanceCents } = grades.get(id) ?? {};
    const figures = [percentOfPar, rank, days, balanceCents === undefined ? null : balanceCents / 100];
    return headings.map((_, i) => figures[i] ?? null);
  }
  return { headings, cellsOf };
}
