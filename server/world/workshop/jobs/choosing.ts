/** Which job and which files a line means. */
import { Refusal } from "../../../../shared/refusal.ts";
import { nearest } from "../../../../shared/suggest.ts";
import { quoted } from "../../../../shared/text.ts";
import type { Code } from "../../../../shared/workshop/days.ts";
import { isProgram, isPython } from "../../../../shared/workshop/files.ts";
import type { Input, Turn, WorldReader } from "../../core/module.ts";
import { fileOf, filesOf } from "../../commons/files/files.ts";
import { fileNames, jobNamed, jobNames, jobsOf, progressOf } from "../../commons/jobs/work.ts";
import type { Job } from "../../commons/slots/jobs.ts";
import { requireProgram } from "../farmhand/code.ts";

export const starterFor = ({ starter }: Job, file: string) =>
  "yaml" in starter ? starter.yaml : starter[isPython(file) ? "py" : "js"];

/** Its own name will do too, where its file is called something else. */
const allFileNames = (job: Job) => [
  ...new Set([...fileNames(job), ...("yaml" in job.starter ? [] : fileNames({ ...job, file: job.name }))]),
];

export function jobOfFile(reader: WorldReader, name: string): Job | undefined {
  return jobsOf(reader.blueprint).find((job) => allFileNames(job).includes(name.toLowerCase()));
}

function newest(reader: WorldReader, id: number, suits: (name: string) => boolean): string {
  const versionOf = (name: string) => fileOf(reader, id, name)?.version ?? 0;
  const names = Object.keys(filesOf(reader, id)).filter(suits);
  return names.sort((a, b) => versionOf(b) - versionOf(a))[0] ?? "";
}

/** The name of the program that they saved last, or "". */
export const newestProgram = (reader: WorldReader, id: number) => newest(reader, id, isProgram);

/** The same, or a job's other file if they have read that job and saved it since. */
export const newestWork = (reader: WorldReader, id: number) =>
  newest(reader, id, (name) => isProgram(name) || !!progressOf(reader, id, jobOfFile(reader, name)?.name ?? ""));

export function requireJob(turn: Turn, word: string | undefined, command: string): Job {
  const job = jobNamed(turn.blueprint, word) ?? jobOfFile(turn, word ?? newestWork(turn, turn.me));
  if (job) return job;
  if (word === undefined) {
    throw new Refusal("bad_usage", `Which job? To see them, type: jobs, and then: ${command} JOB`);
  }
  const guess = nearest(word, jobNames(turn.blueprint));
  const instead = guess ? `Did you mean: ${command} ${guess}` : "To see them all, type: jobs";
  throw new Refusal("not_found", `There is no job called ${quoted(word)}. ${instead}`);
}

/** The files that could be meant when none is named: the one that was last run for the job, and the job's own. */
export function likelyFiles(reader: WorldReader, id: number, job: Job): string[] {
  const opened = allFileNames(job).flatMap((name) => fileOf(reader, id, name) ?? []);
  const changed = opened.filter(({ name, text }) => text !== starterFor(job, name));
  const own = changed.length > 0 ? changed : opened;
  const last = fileOf(reader, id, progressOf(reader, id, job.name)?.file ?? "");
  if (!last) return own.map(({ name }) => name);
  // One that was saved since is as likely, and handing in the wrong one could cost marks.
  return [last, ...own.filter(({ version }) => version > last.version)].map(({ name }) => name);
}

export function requireEntry(turn: Turn, job: Job, { words, text }: Input, verb: string): string {
  const command = `${verb} ${job.name}`;
  const typed = words[0] === job.name ? text.replace(/^\S+\s*/, "") : text || newestWork(turn, turn.me);
  const [usual = "", js] = fileNames(job);
  if (typed && js) return requireProgram(turn, typed, command);
  if (typed && jobOfFile(turn, typed) !== job)
    throw new Refusal("bad_usage", `This job reads only your ${usual}. Type: ${command}`);
  const [file, other] = likelyFiles(turn, turn.me, job);
  if (other) throw new Refusal("bad_usage", `Which file? Type: ${command} ${file}, or: ${command} ${other}`);
  if (file) return file;
  const instead = js ? ` (or ${js}, for JavaScript)` : "";
  throw new Refusal("no_file", `You have no ${usual} yet. To begin it, type: edit ${usual}${instead}`);
}

/** The words on its lines that import. A bare `town.lawns` does not ask for lawns.py. */
function importedBy(text: string): Set<string> {
  const lines = text.replaceAll(/[\\(]\r?\n/g, " ").split("\n");
  const imports = lines.filter((line) => /import|require|from/.test(line));
  return new Set(imports.join(" ").split(/[^\p{L}\p{M}\p{Nd}_-]+/u));
}

/** The program, with each file that it asks for and each that those do. Undefined if it has been deleted. */
export function codeFor(reader: WorldReader, id: number, entry: string, job?: Job): Code | undefined {
  const otherLanguage = isPython(entry) ? ".js" : ".py";
  const all = Object.entries(filesOf(reader, id)).filter(([name]) => !name.endsWith(otherLanguage));
  const used = new Map(all.filter(([name]) => name === entry));
  for (const text of isProgram(entry) ? used.values() : []) {
    const imported = importedBy(text);
    for (const [name, other] of all) {
      if (text.includes(name) || imported.has(name.split(".")[0] ?? name)) used.set(name, other);
    }
  }
  if (used.size === 0) return undefined;
  const also = fileOf(reader, id, job?.alsoReads ?? "");
  return { entry, files: { ...Object.fromEntries(used), ...(also && { [also.name]: also.text }) } };
}
