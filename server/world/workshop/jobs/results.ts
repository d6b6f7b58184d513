/** What a student is told of a mark. */
import { capitalized, counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { PROGRESS, type Mark } from "../../commons/jobs/records.ts";
import { placingsOn } from "../../commons/jobs/standings.ts";
import { progressOf, setWorkLines } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { noteProgress } from "./progress.ts";
import { nextJob, scoresForStars, starsDrawn, starsInWords, testLines } from "./words.ts";

function standing(reader: WorldReader, id: number, job: Job): string[] {
  const placings = placingsOn(reader, job.name);
  const own = placings.find((each) => each.id === id);
  if (!own) return [];
  if (job.stars) return [`You are number ${own.rank} of ${placings.length} in the class. See: top ${job.name}`];
  const others = placings.filter((each) => each.points === 1 && each !== own).length;
  if (others === 0) return own.points === 1 ? ["You are the first in the class with full marks."] : [];
  return [`${counted(others, "other")} in the class ${others === 1 ? "has" : "have"} full marks.`];
}

function nextStep(reader: WorldReader, id: number, job: Job, file: string, { stars }: Mark): string {
  if (stars < 3)
    return `The next star is at ${scoresForStars(job)[stars]}. Type: edit ${file}, and then: try ${job.name}`;
  const next = nextJob(reader, id);
  return next ? `The ${next.from} has a job for you. Type: job ${next.name}` : "You have every star in town.";
}

export function resultLines(reader: WorldReader, id: number, job: Job, file: string, mark: Mark): string[] {
  const { score, max, stars, tests } = mark;
  const best = progressOf(reader, id, job.name)?.best;
  const terms = setWorkLines(reader, id, job.name);
  const isBeaten = terms.length === 0 && best && best.score * max > score * best.max;
  return [
    ...testLines(job, tests),
    `${starsDrawn(stars)} ${capitalized(job.name)}: ${file} scores ${score} of ${max}, for ${starsInWords(stars)}.`,
    ...(isBeaten ? [`Your best is still ${best.score} of ${best.max}, and that counts.`] : []),
    ...terms,
    ...standing(reader, id, job),
    nextStep(reader, id, job, file, mark),
  ];
}

/** For an arrival: what was marked while they were away. */
export function untoldMarks(turn: Turn): string[] {
  return PROGRESS.of(turn, turn.me).jobs.flatMap(({ job, isUntold, recent }) => {
    if (!isUntold) return [];
    noteProgress(turn, turn.me, job, { isUntold: undefined });
    const last = recent.findLast(({ submitted }) => submitted);
    return last ? [`Your ${job} was marked: ${last.score} of ${last.max}. For the feedback, type: job ${job}`] : [];
  });
}
