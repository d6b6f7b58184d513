/** What the projector shows. No talk reaches it but a teacher's announcements and the names of new rooms. */
import type { Board, StandingsList } from "../../../../shared/board.ts";
import type { WorldReader } from "../../core/module.ts";
import { clockState, roundState } from "../../core/view.ts";
import { starLists } from "../../commons/jobs/standings.ts";
import { isAnnouncement, NEWS, shownNews } from "../../commons/news/news.ts";
import { shownOnBoard } from "../../commons/rounds/shown.ts";
import { rankingOf } from "../../commons/scores/ranking-cache.ts";
import type { ListName } from "../../commons/scores/ranking.ts";
import { listTitle, listNames, standings, scopeTitle } from "../../commons/scores/standings.ts";
import { BOARD_PARTS } from "../../commons/slots/onlookers.ts";
import { debriefFor } from "../debrief/par.ts";
import { boardFinale } from "./finale.ts";

/** A whole class finds itself on the list that decides a round, and on any all-time list. */
const ON_THE_BOARD = { all: 200, sideList: 40 };

export function leadersOf(reader: WorldReader, name: ListName, most: number): StandingsList {
  const ranking = rankingOf(reader, name);
  const rows = standings(reader, ranking, 0, most);
  return { game: name.game.name, title: listTitle(ranking), rows, total: ranking.entries.length };
}

function boardLists(reader: WorldReader): Pick<Board, "heading" | "lists"> {
  const { round } = shownOnBoard(reader);
  const lists = listNames(reader, round).map((name, i) =>
    leadersOf(reader, name, round === null || i === 0 ? ON_THE_BOARD.all : ON_THE_BOARD.sideList),
  );
  return { heading: scopeTitle(reader, round), lists: reader.meta.round ? lists : [...lists, ...starLists(reader)] };
}

const CHARTED = { runs: 8, days: 365 };

/** The leaders' balances day by day, if the first game on the board keeps a history. */
function balanceChart(reader: WorldReader): Board["chart"] {
  const lists = listNames(reader, shownOnBoard(reader).round);
  const game = lists[0]?.game;
  const debrief = game && debriefFor(reader, game.name);
  if (!debrief?.history) return [];
  const leaders = lists
    .flatMap((name) => (name.game === game ? rankingOf(reader, name).entries.slice(0, CHARTED.runs) : []))
    .slice(0, CHARTED.runs);
  const played = debrief.history(reader, new Map(leaders.map(({ id, run }) => [id, run.run])));
  return [...played].map(([id, all]) => {
    const days = all.slice(-CHARTED.days);
    return {
      name: reader.name(id),
      days: days.map((day) => day.runDay),
      balancesCents: days.map((day) => day.balanceCents),
    };
  });
}

export function boardOf(reader: WorldReader, name: string): Board {
  const { recent } = NEWS.of(reader);
  const news = recent.filter((line) => !isAnnouncement(line));
  const board: Board = {
    world: name,
    joinCode: reader.meta.joinCode,
    signUps: reader.meta.locked ? "closed" : "open",
    online: reader.presence.size,
    day: reader.clock.day,
    weekday: reader.weekday,
    clock: { ...clockState(reader), running: reader.isRunning },
    round: roundState(reader),
    ...boardLists(reader),
    chart: balanceChart(reader),
    news: shownNews(reader, news),
    announcements: shownNews(reader, recent.filter(isAnnouncement)),
    ...boardFinale(reader),
  };
  for (const part of reader.blueprint.all(BOARD_PARTS)) Object.assign(board, part(reader));
  return board;
}
