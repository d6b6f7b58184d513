/** A teacher's commands. */
import { HINTS } from "../../core/line/run-line.ts";
import type { Module } from "../../core/module.ts";
import { sendPresenceCounts } from "../../core/bystanders.ts";
import { ANNOUNCEMENT_COMMANDS } from "./announcements.ts";
import { CLASSROOM_COMMANDS } from "./classroom.ts";
import { CLOCK_COMMANDS } from "./clock.ts";
import { MODERATION_COMMANDS } from "./moderation.ts";
import { RELOAD, reloaded } from "./reload.ts";

export const teaching: Module = {
  name: "teaching",
  title: "Teaching",
  commands: [...CLOCK_COMMANDS, ...CLASSROOM_COMMANDS, ...ANNOUNCEMENT_COMMANDS, ...MODERATION_COMMANDS, RELOAD],
  actions: { reloaded },
  on: { tick: sendPresenceCounts },
  adds: [
    HINTS.add((turn, word) =>
      turn.isTeacher(turn.me) && (word === "stop" || word === "end") ? "Type: pause, or: round end" : undefined,
    ),
  ],
};
