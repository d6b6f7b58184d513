/** `zuckerville check`: one submission, with a report for its author. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { plainText } from "../../shared/text.ts";
import type { Assignment, GameAssignment } from "../../marking/assignments.ts";
import { checkFarm } from "../../marking/farm/check.ts";
import { rulesFileOf } from "../../marking/farm/editions.ts";
import { checkGame } from "../../marking/games/check.ts";
import { RULEBOOKS } from "../../marking/games/rulebooks.ts";
import { allRight, asJson, asText, type Mark } from "../../marking/marks.ts";
import { copyWorkingFolder, filesUnder, reachingOut } from "./running/copies.ts";
import { inScratch } from "./running/scratch.ts";

export interface CheckOptions {
  readonly rules?: string;
  readonly json?: boolean;
}

async function marksOfFarm([file, extra]: readonly string[], { rules }: CheckOptions): Promise<Mark[]> {
  if (file === undefined || extra !== undefined)
    throw new Error("Name one file, as in: zuckerville check chickens helpers.py");
  const marks = await checkFarm(file, rules === undefined ? DEFAULT_RULES : loadRules(rules, readFileSync));
  const beside = join(dirname(file), "rules.json");
  if (
    rules === undefined &&
    !allRight(marks) &&
    existsSync(beside) &&
    readFileSync(beside, "utf8") !== rulesFileOf(DEFAULT_RULES)
  ) {
    console.error(plainText(`This check used the standard figures. For your own, add: --rules ${beside}`));
  }
  return marks;
}

function marksOfGame(assignment: GameAssignment, command: readonly string[], { rules }: CheckOptions): Promise<Mark[]> {
  const example = `zuckerville check ${assignment} -- python3 game.py`;
  if (rules !== undefined) throw new Error("Only chickens takes --rules. The other two have the same figures for all.");
  if (command.length === 0 || /^[^\\/]+\.(py|js|mjs|java|c|cpp|rb)$/.test(command[0] ?? "")) {
    throw new Error(`Give the whole command that runs the program, as in: ${example}`);
  }
  const files = filesUnder(".");
  return inScratch((scratch) => {
    copyWorkingFolder(scratch, files);
    return checkGame(RULEBOOKS[assignment], scratch, reachingOut(scratch, command));
  });
}

/** True if all is right. */
export async function check(assignment: Assignment, words: readonly string[], options: CheckOptions): Promise<boolean> {
  const marks = await (assignment === "chickens"
    ? marksOfFarm(words, options)
    : marksOfGame(assignment, words, options));
  console.log(options.json ? asJson(marks) : asText(marks));
  return allRight(marks);
}
