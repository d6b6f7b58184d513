import type { Board } from "../../../../shared/board.ts";
import { CHORES } from "../../core/chores.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import { BOARD_PARTS } from "../../classroom/board/board.ts";
import { shownOnBoard } from "../../classroom/board/shown.ts";
import { DROPPED, HISTORY } from "./history.ts";
import { prepareRankings, rankingOf } from "./ranking-cache.ts";
import { listNames, listTitle, scopeTitle, standings } from "./standings.ts";
import { topCommand } from "./top.ts";

/** A whole class finds itself on the list that decides a round, and on any all-time list. */
const ON_THE_BOARD = { all: 200, sideList: 40 };

function boardLists(reader: WorldReader): Pick<Board, "heading" | "lists"> {
  const { round } = shownOnBoard(reader);
  const lists = listNames(reader, round).map((name, i) => {
    const ranking = rankingOf(reader, name);
    const rows = standings(reader, ranking, 0, round === null || i === 0 ? ON_THE_BOARD.all : ON_THE_BOARD.sideList);
    return { game: name.game.name, title: listTitle(ranking), rows, total: ranking.entries.length };
  });
  return { heading: scopeTitle(reader, round), lists };
}

export const scores: Module = {
  name: "scores",
  topic: "people",
  records: { player: HISTORY, world: DROPPED },
  commands: (setup) => [topCommand(setup)],
  adds: [BOARD_PARTS.add(boardLists), CHORES.add(prepareRankings)],
};
