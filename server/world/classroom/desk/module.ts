/** The teacher's desk is a page, and runs the other modules' commands. */
import type { Module } from "../../core/module.ts";
import { noteAnswer } from "./troubles.ts";

export const desk: Module = { name: "desk", on: { leave: (turn) => noteAnswer(turn, turn.me, false) } };
