/** Jobs: programs that the townsfolk ask for, tried on open cases and marked on hidden ones. */
import { LINE_TAKERS } from "../../core/inputs/seat.ts";
import type { Module } from "../../core/module.ts";
import { VIEW_STYLES } from "../../core/view.ts";
import { FILE_STARTERS } from "../../commons/files/files.ts";
import { HANDED_IN, PROGRESS, SECRET, SUBMISSIONS } from "../../commons/jobs/records.ts";
import { starsOf } from "../../commons/jobs/standings.ts";
import { jobNames } from "../../commons/jobs/work.ts";
import { TOP_LISTS } from "../../commons/scores/top.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { GLANCES } from "../../commons/slots/onlookers.ts";
import { EXPERTISE, type Expertise } from "../../commons/slots/townsfolk.ts";
import { TRIALS } from "../farmhand/trials.ts";
import { endGame, PLAY_BY_HAND, promptForProgram, RUN, takeLine } from "./by-hand.ts";
import { jobOfFile, starterFor } from "./choosing.ts";
import { nextJobMove } from "./page.ts";
import { jobCommands, jobLists } from "./commands.ts";
import { MARKING_TASKS, markWaiting } from "./marking.ts";
import { PARS } from "./par.ts";
import { untoldMarks } from "./results.ts";
import { TRY_TASKS, tryJob } from "./try.ts";
import { nextJob, totalStars } from "./words.ts";

const EMPLOYERS = ["seed seller", "grub merchant", "landlord", "tool dealer", "mayor"];

const offerOf = ({ request, name }: Job) => [request, `Type: job ${name}`];

/** They bring up a job unasked only with a student who has begun, and for whom it is next. */
const employer = (who: string): Expertise => ({
  who,
  opening(turn, id) {
    const job = PROGRESS.of(turn, id).jobs.length > 0 ? nextJob(turn, id) : undefined;
    return job?.from === who ? offerOf(job) : [];
  },
  topics: {
    "jobs, job, programs"(turn, id) {
      const job = nextJob(turn, id, ({ from }) => from === who);
      return job ? offerOf(job) : ["I have nothing more for you. Type: jobs"];
    },
  },
});

export const jobs: Module = {
  name: "jobs",
  topic: "workshop",
  records: { player: PROGRESS, world: SECRET, submission: SUBMISSIONS, files: HANDED_IN, par: PARS },
  commands: (setup) => [...jobCommands(setup), RUN],
  choices: { JOB: (reader) => jobNames(reader.blueprint) },
  phrases: {
    "[show|list|see|view|get|find|do] [me] [all] job|homework|assignment": "jobs",
    "hand_in|turn_in WORDS": "submit WORDS",
  },
  moves: nextJobMove,
  tasks: [...TRY_TASKS, ...MARKING_TASKS, PLAY_BY_HAND],
  on: {
    open: markWaiting,
    afterDawn: markWaiting,
    arrive(turn, { missed }) {
      missed.push(...untoldMarks(turn));
      endGame(turn, turn.me);
    },
    leave: (turn) => endGame(turn, turn.me),
    erase: endGame,
  },
  adds: [
    TRIALS.add(tryJob),
    TOP_LISTS.add(jobLists),
    LINE_TAKERS.add(takeLine),
    VIEW_STYLES.add(promptForProgram),
    FILE_STARTERS.add((reader, _id, name) => {
      const job = jobOfFile(reader, name);
      return job && starterFor(job, name);
    }),
    EXPERTISE.add(...EMPLOYERS.map(employer)),
    GLANCES.add({
      portrait(turn, id) {
        const stars = starsOf(turn, id);
        return stars > 0 ? [`Jobs: ${totalStars(stars, turn)}.`] : [];
      },
    }),
  ],
};
