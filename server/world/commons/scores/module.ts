import { CHORES } from "../../core/chores.ts";
import type { Module } from "../../core/module.ts";
import { DROPPED, HISTORY } from "./history.ts";
import { prepareRankings } from "./ranking-cache.ts";
import { topCommand } from "./top.ts";

export const scores: Module = {
  name: "scores",
  topic: "people",
  records: { player: HISTORY, world: DROPPED },
  commands: (setup) => [topCommand(setup)],
  adds: [CHORES.add(prepareRankings)],
};
