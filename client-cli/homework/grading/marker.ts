/** From one student's attempts to their result. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../../marking/assignments.ts";
import { EditionIndex, fitsAnEdition } from "../../../marking/farm/lookalikes.ts";
import type { markProgram } from "../../../marking/index.ts";
import { allRight, type Verdict } from "../../../marking/marks.ts";
import { Pool } from "../../../sandbox/pool.ts";
import type { SandboxKind } from "../../../sandbox/types.ts";
// For its handling of Ctrl-C, which ends what the workers have started.
import "../../../shared/node/before-exit.ts";
import { loadRules } from "../../../shared/rules-file.ts";
import { DEFAULT_RULES, type Rules } from "../../../shared/rules.ts";
import { capitalized, listed, reasonOf } from "../../../shared/text.ts";
import type { Student } from "../class-list.ts";
import { programIn, type Program } from "./programs.ts";
import type { Submission } from "./submissions.ts";
import { unpack } from "./unpack.ts";

const MARKING = "dist/marking/index.js";

export interface Result {
  /** Undefined if nothing was handed in. */
  readonly verdict: Verdict | undefined;
  readonly file?: string | undefined;
  /** The ID of another student whose edition it solves. */
  readonly matches?: string | undefined;
  /** Which attempt and which file were marked, where there was a choice. */
  readonly notes?: readonly string[];
}

interface Setting {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  readonly homework: string | undefined;
  /** Those to whom the homework was handed out. */
  readonly students: readonly Student[];
  readonly sandbox: SandboxKind | undefined;
}

const notRun = (reason: string): Result => ({ verdict: { status: "not_run", reason } });

export class Marker {
  readonly pool = new Pool();
  readonly #setting: Setting;
  /** By folder. */
  readonly #editions = new Map<string, Rules>();
  readonly #lookalikes = new EditionIndex();
  readonly #common: Rules | undefined = DEFAULT_RULES;

  constructor(setting: Setting) {
    this.#setting = setting;
    const { assignment, homework, students } = setting;
    if (assignment !== "chickens" || homework === undefined) return;
    const load = (folder: string) => loadRules(join(homework, folder, "rules.json"), readFileSync);
    this.#common = students.length > 0 ? undefined : load("");
    for (const { id, folder } of students) {
      const rules = load(folder);
      this.#editions.set(folder, rules);
      this.#lookalikes.add(id, rules);
    }
  }

  /** It never rejects: whatever goes wrong is one student's `not_run`. */
  async mark({ student, attempts, doubt }: Submission): Promise<Result> {
    if (doubt) return notRun(doubt);
    if (attempts.length === 0) return { verdict: undefined };
    const { assignment, command } = this.#setting;
    try {
      const seen: string[] = [];
      for (const [i, { date, items }] of attempts.entries()) {
        const files = await unpack(items);
        const program = programIn(files, assignment, command);
        seen.push(...files.keys());
        if (!program) continue;
        const result = await this.#run(student, program);
        const which = `${i === 0 ? "the latest" : "the latest with a program"} of ${attempts.length}`;
        const notes = [
          ...(attempts.length > 1 && date ? [`The attempt of ${date} was marked, ${which}.`] : []),
          ...(program.rivals.length > 0
            ? [`${program.entry} was marked, not ${listed(program.rivals.slice(0, 3), "or")}.`]
            : []),
        ];
        return { ...result, file: program.entry, notes };
      }
      const held =
        seen.length > 0 ? `, only ${listed(seen.slice(0, 3))}${seen.length > 3 ? ", among others" : ""}` : "";
      return notRun(`No program was found in it${held}.`);
    } catch (error) {
      return notRun(capitalized(reasonOf(error)).replace(/\.?$/, "."));
    }
  }

  async #run({ id, folder }: Student, { files, entry, command }: Program): Promise<Result> {
    const { assignment, homework, sandbox } = this.#setting;
    const own = this.#editions.get(folder) ?? this.#common;
    if (!own) return notRun(`${homework} has no edition for this student.`);
    const markBy = (rules: Rules) =>
      this.pool.call<typeof markProgram>(MARKING, "markProgram", { assignment, files, entry, command, sandbox, rules });
    const verdict = await markBy(own);
    if (assignment !== "chickens" || verdict.status === "not_run" || allRight(verdict.marks)) return { verdict };
    if (homework !== undefined) return { verdict, matches: await this.#lookalikes.match(id, verdict, markBy) };
    if (!(await fitsAnEdition(verdict, markBy))) return { verdict };
    return notRun("It fits other figures than the standard ones, and may be for an edition. Add --homework DIR.");
  }
}
