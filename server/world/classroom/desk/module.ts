/** The teacher's desk is a page, and runs the other modules' commands. */
import { Refusal } from "../../../../shared/refusal.ts";
import { wordsOf } from "../../../../shared/text.ts";
import type { Line } from "../../core/line/line.ts";
import { runLine } from "../../core/line/run-line.ts";
import { commandIn } from "../../core/line/vocabulary.ts";
import type { Module, Turn } from "../../core/module.ts";
import { boardOf } from "../board/board.ts";
import { deskOf } from "./view.ts";

/** The desk has no games, no place and no account, so it has only the commands that are a teacher's alone, `debrief` and `tell`. */
function deskLine(turn: Turn, line: Line): void {
  const command = commandIn(turn, turn.me, wordsOf(line.line));
  if (!command?.teacher && command?.name !== "debrief" && command?.name !== "tell") {
    throw new Refusal("unknown_command", "The desk runs only a teacher's commands.");
  }
  runLine(turn, line);
}

export const desk: Module = { name: "desk", actions: { deskLine }, queries: { board: boardOf, desk: deskOf } };
