/** What `help` says of programs, and of the `town` object that they are given. */
import { columns } from "../../../../shared/columns.ts";
import { DAY_LIMITS } from "../../../../shared/workshop/days.ts";
import { snakeCase, TOWN_NAMES } from "../../../../shared/workshop/names.ts";
import type { Module } from "../../core/module.ts";

const SPELLING = "In JavaScript, names_like_this are namesLikeThis.";
const FOR_NAMES = "For what a program can read and do, type: help town.farm (or town.lawns, town.garden, town)";

function namesIn(owner: keyof typeof TOWN_NAMES): string[] {
  const path = owner === "town" ? owner : `town.${owner}`;
  return [
    `In a program, ${path} has:`,
    ...columns(Object.entries(TOWN_NAMES[owner]).map(([name, meaning]) => [`${path}.${snakeCase(name)}`, meaning])),
    owner === "town" ? `${SPELLING} For more, type: help town.farm` : SPELLING,
  ];
}

export const WORKSHOP_GLOSSARY: NonNullable<Module["glossary"]> = {
  workshop: () => ["To write your first program, type: job flowers", FOR_NAMES],
  programs: () => [
    "In the workshop you write Python or JavaScript, and the town runs it. It is open from anywhere.",
    ...columns([
      ["job flowers", "A first program, of two lines. For the rest, type: jobs"],
      ["edit farmhand.py", "A program that keeps your farm, to read and change"],
      ["try farmhand.py", "See two weeks of it on a copy, with its prints and any error"],
      ["farmhand farmhand.py", "Have it play for you each dawn"],
    ]),
    FOR_NAMES,
  ],
  town: () => namesIn("town"),
  "town.farm": () => namesIn("farm"),
  "town.lawns": () => namesIn("lawns"),
  "town.garden": () => namesIn("garden"),
  "town.rules": ({ rules }) => [
    "In a program, town.rules has the figures in force, as in town.rules.feed_grubs:",
    ...columns(Object.entries(rules).map(([name, value]) => [snakeCase(name), String(value)])),
    SPELLING,
  ],
  "town.memory": () => [
    `town.memory is a dictionary of up to ${DAY_LIMITS.keptBytes / 1024} KiB, and all that a program keeps overnight.`,
    '  town.memory["days"] = town.memory.get("days", 0) + 1    in Python',
    "  town.memory.days = (town.memory.days ?? 0) + 1;         in JavaScript",
  ],
};
