import type { Board } from "../../../../shared/board.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import { BOARD_PARTS } from "../board/board.ts";
import { DROPPED, HISTORY } from "./history.ts";
import { rankingOf } from "./ranking-cache.ts";
import { latestRound, listNames, listTitle, scopeTitle, standings } from "./standings.ts";
import { topCommand } from "./top.ts";

const ON_THE_BOARD = 40;

function boardLists(reader: WorldReader): Pick<Board, "heading" | "lists"> {
  const round = latestRound(reader);
  const lists = listNames(reader, round).map((name) => {
    const ranking = rankingOf(reader, name);
    const rows = standings(reader, ranking, 0, ON_THE_BOARD);
    return { game: name.game.name, title: listTitle(name), rows, total: ranking.entries.length };
  });
  return { heading: scopeTitle(reader, round), lists };
}

export const scores: Module = {
  name: "scores",
  topic: "people",
  records: { player: HISTORY, world: DROPPED },
  commands: (setup) => [topCommand(setup)],
  adds: [BOARD_PARTS.add(boardLists)],
};
