/** The class list: who is enrolled, under which account. */
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage, otherPlayer, typedWord } from "../../core/line/arguments.ts";
import type { Input, Module, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { erasePlayer } from "../../core/erase.ts";
import { requireStudent } from "../../commons/accounts/students.ts";
import { logDeed } from "../../commons/log/log.ts";
import { ENROLLED } from "../../commons/accounts/enrolled.ts";
import { moveMakeups } from "../makeup/granting.ts";
import { moveWork } from "../setwork/moving.ts";
import { enrol, enrolled, replaceSlips, requireRoomFor } from "./enrol.ts";
import { gradesSheet } from "./grades.ts";

const TIE = "tie NAME SLIPNAME";

function tie(turn: Turn, input: Input): void {
  if (input.words.length !== 2) throw badUsage(TIE);
  const own = requireStudent(turn, otherPlayer(turn, typedWord(input, 1), TIE));
  const listed = otherPlayer(turn, typedWord(input, 2), TIE);
  const [ownName, listedName, row] = [turn.name(own), turn.name(listed), turn.find(ENROLLED, listed)];
  if (!row) throw new Refusal("not_found", `${listedName} is not on the class list. Type: ${TIE}`);
  if (turn.find(ENROLLED, own)) throw new Refusal("not_allowed", `${ownName} is on the class list already.`);
  const fate = row.unused
    ? "was never used, and is erased"
    : "stays, off the list, and keeps its grades for any rounds that it played";
  const warning = `${ownName} takes ${listedName}'s place on the class list, with any set work and make-ups. The account ${listedName} ${fate}.`;
  if (!turn.confirm([warning], [own, listed, row.unused])) return;
  turn.put(ENROLLED, own, { ...row, unused: false });
  moveMakeups(turn, listed, own);
  moveWork(turn, listed, own);
  if (row.unused) erasePlayer(turn, listed);
  else turn.delete(ENROLLED, listed);
  logDeed(turn, "teachers", story`tied ${who(turn, own)} to a row of the class list`);
  turn.reply(`${ownName} is on the class list.`);
}

export const roster: Module = {
  name: "roster",
  topic: "teaching",
  records: { player: ENROLLED },
  actions: { enrol, replaceSlips },
  queries: { grades: gradesSheet, enrolled, requireRoomFor },
  commands: [
    {
      name: "tie",
      usage: [TIE],
      help: "Give a student's own account their row of the class list",
      details: ["NAME is the account that they made, and SLIPNAME is the one that the class list made for them."],
      teacher: true,
      run: tie,
    },
  ],
};
