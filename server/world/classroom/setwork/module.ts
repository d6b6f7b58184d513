/** Set work: jobs with a deadline, and the marks that follow. */
import type { Module, Turn } from "../../core/module.ts";
import { nameBlanker } from "../../core/typed-names.ts";
import { JOB_TERMS } from "../../commons/slots/jobs.ts";
import { WORK_QUERIES } from "./looks.ts";
import { RULINGS, SET_WORK } from "./records.ts";
import { RULING_COMMANDS } from "./rulings.ts";
import { SETTING_COMMANDS } from "./setting.ts";
import { dueLines, sayIfOnTime, termsLines } from "./words.ts";

function blankInNotes(turn: Turn, id: number): void {
  if (turn.all(RULINGS).size === 0) return;
  const blank = nameBlanker(turn, id, "removed");
  for (const other of turn.all(RULINGS).keys()) {
    const { jobs } = RULINGS.of(turn, other);
    if (jobs.every(({ note = "" }) => blank(note) === note)) continue;
    RULINGS.update(turn, other, { jobs: jobs.map((each) => ({ ...each, note: each.note && blank(each.note) })) });
  }
}

export const setwork: Module = {
  name: "setwork",
  topic: "teaching",
  records: { world: SET_WORK, player: RULINGS },
  commands: [...SETTING_COMMANDS, ...RULING_COMMANDS],
  hints: { "due|deadline|mark|grade": "To see what is due, with your marks, type: jobs" },
  queries: WORK_QUERIES,
  on: { arrive: (turn, { lines }) => void lines.push(...dueLines(turn, turn.me)), erase: blankInNotes },
  onDeed: { submit: (turn, { player, thing }) => sayIfOnTime(turn, player, thing) },
  adds: [JOB_TERMS.add(termsLines)],
};
