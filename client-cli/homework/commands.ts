/** The three homework commands. Their code is loaded only when one is run, so that playing starts no slower. */
import { Option, type Command } from "commander";
import { assignmentNamed, ASSIGNMENTS } from "../../marking/assignments.ts";
import { allRight, asJson, asText, type Verdict } from "../../marking/marks.ts";
import { SANDBOX_KINDS } from "../../sandbox/types.ts";
import { Refusal } from "../../shared/refusal.ts";
import { listed, plainText, reasonOf } from "../../shared/text.ts";
import type { CheckOptions } from "./check.ts";
import type { GradeOptions } from "./grading/grade.ts";
import type { HandOutOptions } from "./hand-out.ts";

/** An exit code of 1 is kept for a check that ran and found a mistake. */
const COULD_NOT_RUN = 2;

async function attempt(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    for (const line of error instanceof Refusal ? error.lines : [reasonOf(error)]) console.error(plainText(line));
    process.exitCode = COULD_NOT_RUN;
  }
}

function sandboxOption(): Option {
  return new Option("--sandbox <kind>", "default: wasm for Python and JavaScript, and system for the rest").choices(
    SANDBOX_KINDS,
  );
}

/** Whatever went wrong, `--json` prints a result, since Gradescope shows a student nothing without one. */
async function runCheck(name: string, words: string[], options: CheckOptions): Promise<void> {
  const verdict = await import("./check.ts")
    .then(({ check }) => check(assignmentNamed(name), words, options))
    .catch((error: unknown): Verdict => ({ status: "not_run", reason: reasonOf(error) }));
  if (options.json) console.log(asJson(verdict));
  if (verdict.status === "not_run") console.error(plainText(verdict.reason));
  else if (!options.json) console.log(asText(verdict));
  process.exitCode = verdict.status === "not_run" ? COULD_NOT_RUN : allRight(verdict.marks) ? 0 : 1;
}

export function addHomeworkCommands(program: Command): void {
  const add = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : COULD_NOT_RUN))
      .argument("<assignment>", listed(ASSIGNMENTS, "or"));

  add("homework", "write an assignment's handout, or an edition of the farm for each student")
    .requiredOption("--out <dir>", "the folder to write in; nothing in it is overwritten")
    .option("--roster <file>", "the class list, as a course system or spreadsheet saves it")
    .option("--secret <word>", "decides each student's figures, for chickens with a roster")
    .option("--match <row=answer...>", "who a row of the roster is, where you are asked")
    .action((name: string, options: HandOutOptions) =>
      attempt(async () => (await import("./hand-out.ts")).handOut(assignmentNamed(name), options)),
    );

  add("check", "mark one submission, and explain what is wrong")
    .usage(
      "chickens FILE [--rules FILE] [--json]\n       zuckerville check zuckerville|landscaper [--json] -- COMMAND...",
    )
    .argument("[program...]", "the helpers.py, or after -- the command that runs a game")
    .option("--rules <file>", "the rules.json of the student's edition of chickens")
    .option("--homework <dir>", 'with --student, the folder that "zuckerville homework" wrote')
    .option("--student <id...>", "whose edition of chickens to take from --homework, by any of their IDs")
    .addOption(sandboxOption())
    .option("--json", "print a Gradescope results.json")
    .exitOverride(({ exitCode, message }) => {
      // The options have not been read if one of them is wrong.
      if (exitCode !== 0 && process.argv.includes("--json"))
        console.log(asJson({ status: "not_run", reason: message }));
      process.exit(exitCode === 0 ? 0 : COULD_NOT_RUN);
    })
    .action(runCheck);

  add("grade", "mark a class's submissions into a CSV, or into the course system's gradebook")
    .usage("ASSIGNMENT SUBMISSIONS [options] [-- COMMAND...]")
    .argument("<submissions>", "a folder or a zip, as the course system gives it")
    .argument("[command...]", "after --, what runs a game; {} stands for the student's file")
    .option("--homework <dir>", 'the folder that "zuckerville homework" wrote, for its class list and editions')
    .option("--out <file>", "the CSV to write (default: standard output)")
    .option("--gradebook <file>", "the course system's export, which is written back with one column filled")
    .option("--column <name>", "the gradebook's column to fill or add")
    .option("--feedback <dir>", "the folder in which to write ID.txt for each student")
    .option("--only <id>", "mark one student again, and update --out and --feedback")
    .addOption(sandboxOption())
    .action((name: string, path: string, command: string[], options: GradeOptions) =>
      attempt(async () => {
        const { grade } = await import("./grading/grade.ts");
        if (!(await grade(assignmentNamed(name), path, command, options))) process.exitCode = COULD_NOT_RUN;
      }),
    );
}
