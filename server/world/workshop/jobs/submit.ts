/** `submit`: a submission is stored in the turn that acknowledges it, and waits in the store until it is marked. */
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed } from "../../../../shared/text.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import { byteLength } from "../../../../shared/workshop/files.ts";
import type { Command, Turn } from "../../core/module.ts";
import { HANDED_IN, SUBMISSIONS } from "../../commons/jobs/records.ts";
import { submissionsOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { codeFor, requireEntry, requireJob } from "./choosing.ts";
import { openJob, startMarking } from "./marking.ts";
import { RECENT } from "./progress.ts";

const MOST = { bytes: 64 * 1024, waiting: 5 };

function requireRoom(turn: Turn, job: Job, { files }: Code): void {
  if (byteLength(Object.values(files).join("")) > MOST.bytes) {
    const what = `${listed(Object.keys(files))} come to over ${MOST.bytes / 1024} KiB, which is the most for a submission`;
    throw new Refusal("over_limit", `${what}. Shorten them, or import fewer.`);
  }
  if (submissionsOf(turn, turn.me, job.name).filter(({ mark }) => !mark).length >= MOST.waiting) {
    const what = `You have ${counted(MOST.waiting, "submission")} of ${job.name} waiting, so this one was not taken`;
    throw new Refusal("busy", `${what}. Submit it when one has been marked.`);
  }
}

export const SUBMIT: Command = {
  name: "submit",
  usage: ["submit JOB", "submit JOB FILE"],
  help: "Hand in a program, to be marked on a job's hidden cases",
  details: [
    "Your file is kept as it is now. Submit as often as you like: your best score counts.",
    `Of each job, the town keeps your last ${RECENT.submissions} submissions, and any that beat all before it. Each holds up to ${MOST.bytes / 1024} KiB.`,
  ],
  run(turn, input) {
    const job = requireJob(turn, input.words[0], "submit");
    const [player, entry] = [turn.me, requireEntry(turn, job, input, "submit")];
    const code = codeFor(turn, player, entry, job) ?? { entry, files: {} };
    requireRoom(turn, job, code);
    const id = turn.append(SUBMISSIONS, { player, job: job.name, atMs: turn.epochMs, entry, mark: null });
    turn.put(HANDED_IN, id, { player, files: Object.entries(code.files) });
    const awaitsPar = openJob(turn, job, entry);
    startMarking(turn, id);
    const when = awaitsPar
      ? "The town is still finding par for it, so your mark may take a minute."
      : "Your mark follows.";
    turn.reply(`You hand in ${entry} for ${job.name}. ${when}`);
    turn.deed({ name: "submit", player, thing: job.name });
  },
};
