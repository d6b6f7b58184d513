import { Refusal } from "../../../../shared/refusal.ts";
import { wordsOf } from "../../../../shared/text.ts";
import { runLine, type Line } from "../../core/line/run-line.ts";
import type { Turn } from "../../core/module.ts";

/** The desk has no games, no place and no account, so it has only the commands that are a teacher's alone, and `debrief`. */
export function runDeskLine(turn: Turn, line: Line): void {
  const [first = "", second] = wordsOf(line.line);
  const { byName } = turn.blueprint.teachers;
  const candidates = byName.get(`${first} ${second}`) ?? byName.get(first) ?? [];
  // `password` is a teacher's with a name after it, and anybody's without.
  const command = candidates.find(({ usage }) => Boolean(usage) === (second !== undefined)) ?? candidates[0];
  if (!command?.teacher && command?.name !== "debrief")
    throw new Refusal("unknown_command", "The desk runs only a teacher's commands.");
  runLine(turn, line);
}
