/** What the projector shows. No talk but a teacher's announcements reaches it. */
import type { Board } from "../../shared/board.ts";
import { cell } from "./farm-days.ts";
import { newsOf } from "./news.ts";
import type { Entry } from "./ranking.ts";
import { latestRound, listNames, listTitle, scopeTitle, standings } from "./standings.ts";
import { clockState, roundState } from "./view.ts";
import type { World } from "./world.ts";

const LISTED = 40;
const CHARTED = 8;
const CHARTED_DAYS = 365;

const [playerOf, runOf, dayOf, balanceOf] = [cell("player"), cell("run"), cell("day"), cell("balanceCents")];

function chart(world: World, leaders: readonly Entry[]): Board["chart"] {
  const lines = leaders.map(({ id, run }) => ({ id, run: run.run, rows: [] as (readonly number[])[] }));
  const ids = new Set(leaders.map(({ id }) => id));
  for (const night of world.all("night").values()) {
    for (const row of night.rows) {
      if (!ids.has(playerOf(row))) continue;
      lines.find(({ id, run }) => id === playerOf(row) && run === runOf(row))?.rows.push(row);
    }
  }
  return lines.map(({ id, rows }) => {
    const shown = rows.slice(-CHARTED_DAYS);
    return { name: world.name(id), days: shown.map(dayOf), balancesCents: shown.map(balanceOf) };
  });
}

export function boardOf(world: World, name: string): Board {
  const { meta, tickMs, ticksLeft } = world;
  const round = latestRound(world);
  const lists = listNames(round).map((list) => ({ list, ranking: world.rankings.list(list) }));
  const farms = lists.flatMap(({ list, ranking }) => (list.game === "farm" ? ranking.entries.slice(0, CHARTED) : []));
  return {
    world: name,
    joinCode: meta.joinCode,
    online: world.presence.size,
    day: world.clock.day,
    weekday: world.weekday,
    clock: { ...clockState({ meta, tickMs, ticksLeft, dayTicks: world.settings.dayTicks }), running: world.isRunning },
    round: roundState(meta),
    heading: scopeTitle(world, round),
    lists: lists.map(({ list, ranking }) => ({
      game: list.game,
      title: listTitle(list),
      rows: standings(world, ranking, 0, LISTED),
      total: ranking.entries.length,
    })),
    chart: chart(world, farms.slice(0, CHARTED)),
    news: newsOf(world).recent.map((note) => note.text),
  };
}
