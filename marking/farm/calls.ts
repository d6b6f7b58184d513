/** Calls the functions in a student's file, through `call_helpers.py`, and says in words what went wrong. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Rules } from "../../shared/rules.ts";
import { nearest } from "../../shared/suggest.ts";
import { packedFile } from "../packed-file.ts";
import { findPython } from "../../client-cli/homework/running/python.ts";
import { inScratch, type Ran } from "../../client-cli/homework/running/scratch.ts";
import type { Arguments, Value } from "./tasks.ts";

/** For the import, and for all the calls of one function. It is shorter once the file has run out of time before. */
const SECONDS = { first: 4, later: 1.5 };
/** The runner has finer timers of its own, except on Windows. */
const RUN_MS = 12_000;

const reportSchema = z
  .object({
    defined: z.array(z.string()),
    value: z.union([z.number(), z.string(), z.null()]),
    shown: z.string(),
    printed: z.boolean(),
    crash: z.object({ type: z.string(), message: z.string(), line: z.number().nullable() }),
    stopped: z.enum(["flood", "input"]),
  })
  .partial();
type Report = z.infer<typeof reportSchema>;

export interface Outcome {
  /** Undefined for an answer that is neither a number nor text. */
  readonly value?: Value | undefined;
  readonly shown?: string | undefined;
  readonly printed?: boolean | undefined;
  /** What it did in place of answering, to follow the call in a sentence. */
  readonly failure?: string;
}

/** An outcome for each case up to any that had to be stopped, or a sentence on why none could be tried. */
export type Outcomes = readonly Outcome[] | string;

function reportsOf({ stdout }: Ran): Report[] {
  try {
    return stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => reportSchema.parse(JSON.parse(line)));
  } catch {
    return [];
  }
}

function crashed({ type, message, line }: NonNullable<Report["crash"]>): string {
  const where = line === null ? "" : ` on line ${line}`;
  if (type === "NotImplementedError") return "is not written yet.";
  if (type === "SystemExit") return `ended the program${where}, by exit() or quit().`;
  if (type === "MemoryError") return `ran out of memory${where}. Look for a loop that never ends.`;
  return `crashed${where}: ${type}${message && `: ${message}`}`;
}

function outOfTime({ ending, signal }: Ran): boolean {
  return ending === "timeout" || signal === "SIGALRM" || signal === "SIGPROF";
}

function interruption(report: Report | undefined, ran: Ran): string {
  if (report?.stopped === "input") return "asked for input, and nobody is there to type.";
  if (report?.stopped === "flood") return "printed without end, and was stopped. Look for a loop that never ends.";
  if (outOfTime(ran)) return "took too long, and was stopped. Look for a loop that never ends.";
  return "ended Python without an answer.";
}

function loadFailure(report: Report | undefined, ran: Ran): string {
  const { crash } = report ?? {};
  if (crash && /^(Syntax|Indentation|Tab)Error$/.test(crash.type)) {
    return `Python cannot read the file${crash.line ? `, at line ${crash.line}` : ""}: ${crash.type}: ${crash.message}`;
  }
  const advice = /^(ModuleNotFound|Import)Error$/.test(crash?.type ?? "")
    ? "Only this one file is marked, with Python's standard library."
    : 'Put code that is outside the functions under: if __name__ == "__main__":';
  return `While it was being imported, the file ${crash ? crashed(crash) : interruption(report, ran)}\n${advice}`;
}

function missing(name: string, defined: readonly string[]): string {
  const guess = nearest(name, defined);
  return `The file has no function called ${name}.${guess ? ` It has ${guess}: check the spelling.` : ""}`;
}

/** A function that has to be stopped takes Python with it, so Python is started again for those that are left. */
export async function callFunctions(
  file: string,
  rules: Rules,
  calls: ReadonlyMap<string, readonly Arguments[]>,
): Promise<Map<string, Outcomes>> {
  const command = [await findPython(), "-I", "-B", packedFile("call_helpers.py")];
  const results = new Map<string, Outcomes>();
  let seconds = SECONDS.first;
  await inScratch(async (scratch) => {
    scratch.copyIn(file, "helpers.py");
    // A solution may read its figures from here, as it can in the folder that was handed out.
    writeFileSync(join(scratch.folder, "rules.json"), JSON.stringify(rules));
    while (results.size < calls.size) {
      const left = [...calls].filter(([name]) => !results.has(name));
      const ran = await scratch.run(command, JSON.stringify({ calls: left, seconds }), RUN_MS);
      const [loading, ...reports] = reportsOf(ran);
      if (ran.signal === "SIGALRM") seconds = SECONDS.later;
      for (const [name, cases] of left) {
        if (!loading?.defined) {
          results.set(name, loadFailure(loading, ran));
          continue;
        }
        const own = reports.splice(0, cases.length);
        const outcomes = own
          .filter((report) => !report.stopped)
          .map(({ value, shown, printed, crash }): Outcome =>
            crash ? { failure: crashed(crash) } : { value: value ?? undefined, shown, printed },
          );
        const cutShort = outcomes.length < cases.length;
        if (cutShort) outcomes.push({ failure: interruption(own.at(-1), ran) });
        results.set(name, loading.defined.includes(name) ? outcomes : missing(name, loading.defined));
        if (cutShort) break;
      }
    }
  });
  return results;
}
