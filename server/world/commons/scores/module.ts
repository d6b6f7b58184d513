import { CHORES } from "../../core/chores.ts";
import type { Module } from "../../core/module.ts";
import { DROPPED, HISTORY } from "./history.ts";
import { prepareRankings } from "./ranking-cache.ts";
import { topCommand } from "./top.ts";
import { scoresSheet } from "./sheet.ts";

export const scores: Module = {
  name: "scores",
  topic: "people",
  records: { player: HISTORY, world: DROPPED },
  queries: { scores: scoresSheet },
  commands: (setup) => [topCommand(setup)],
  adds: [CHORES.add(prepareRankings)],
};
