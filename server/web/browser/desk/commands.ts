/** Every control of the desk runs a teacher's command, so it has that command's checks, question and line in the log. */
import { say, showDialog } from "./dialog.ts";
import type { Answer } from "./link.ts";
import { seen } from "./seen.ts";

/** Such as "To go on, type: resume". The desk has a button for that. */
const WHAT_TO_TYPE = /(?:^|(?<end>[.!?]) )[^.!?]*\b(?:[Tt]ype|Try|See): .*$/;

function withoutAdvice(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(WHAT_TO_TYPE, "$<end>")).filter(Boolean);
}

/** The lines of the answer, or undefined if it was refused or called off. `yes` labels the answer to its question. */
export async function ask(line: string, yes = "Yes"): Promise<readonly string[] | undefined> {
  const run = (confirmed?: string) =>
    seen.link?.run(line, confirmed) ?? Promise.resolve<Answer>({ ok: false, lines: [] });
  let answer = await run();
  if (answer.confirm !== undefined) {
    if (!(await showDialog("Are you sure?", withoutAdvice(answer.lines), yes))) return undefined;
    answer = await run(answer.confirm);
  }
  if (answer.ok) return answer.lines;
  say(withoutAdvice(answer.lines).join(" ") || answer.lines.join(" "), true);
  return undefined;
}

/** Runs a command and tells what came of it. Says whether it was done. */
export async function act(line: string, yes?: string): Promise<boolean> {
  const lines = await ask(line, yes);
  if (lines)
    say(
      withoutAdvice(lines.slice(0, 1))
        .join("")
        .replace(/ The final standings:$/, ""),
    );
  return lines !== undefined;
}
