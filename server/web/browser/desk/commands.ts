/** Every control of the desk runs a teacher's command, so it has that command's checks, question and line in the log. */
import { say, showDialog } from "./dialog.ts";
import type { Answer } from "./link.ts";
import { seen } from "./seen.ts";

/** Such as "To go on, type: resume". The desk has a button for that. */
const WHAT_TO_TYPE = /(?:^|(?<end>[.!?]) )[^.!?]*\b(?:[Tt]ype|Try|See): .*$/;

/** On a slow link a teacher presses again, and means it once. */
const underWay = new Set<string>();

function withoutAdvice(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(WHAT_TO_TYPE, "$<end>")).filter(Boolean);
}

/** How to put a command's question: the label of its yes, and any change to its lines. */
interface Asking {
  yes?: string;
  reword?: (line: string) => string;
}

/** The lines of the answer, or undefined if it was refused or called off. */
export async function ask(line: string, { yes = "Yes", reword = String }: Asking = {}) {
  if (underWay.has(line)) return undefined;
  async function run(confirmed?: string): Promise<Answer> {
    underWay.add(line);
    const answer = await seen.link?.run(line, confirmed);
    underWay.delete(line);
    return answer ?? { ok: false, lines: [] };
  }
  let answer = await run();
  if (answer.confirm !== undefined) {
    if (!(await showDialog("Are you sure?", withoutAdvice(answer.lines).map(reword), yes))) return undefined;
    answer = await run(answer.confirm);
  }
  if (answer.ok) return answer.lines;
  say(withoutAdvice(answer.lines).join(" ") || answer.lines.join(" "), true);
  return undefined;
}

/** Runs a command and tells what came of it. Says whether it was done. */
export async function act(line: string, asking?: Asking): Promise<boolean> {
  const lines = await ask(line, asking);
  if (!lines) return false;
  const [first = ""] = withoutAdvice(lines.slice(0, 1));
  say(first.replace(/ The final standings:$/, ""));
  return true;
}
