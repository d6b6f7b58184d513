/** The farms on the projector. */
import type { Board } from "../../../../shared/board.ts";
import type { WorldReader } from "../../core/module.ts";
import { shownOnBoard } from "../../classroom/board/shown.ts";
import { rankingOf } from "../../commons/scores/ranking-cache.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { farmDaysOf } from "./history.ts";

const CHARTED = 8;

const CHARTED_DAYS = 365;

/** The leading farms' balances, day by day. */
export function balanceChart(reader: WorldReader): Board["chart"] {
  const leaders = listNames(reader, shownOnBoard(reader).round)
    .flatMap((name) => (name.game.name === "farm" ? rankingOf(reader, name).entries.slice(0, CHARTED) : []))
    .slice(0, CHARTED);
  const played = farmDaysOf(reader, new Map(leaders.map(({ id, run }) => [id, run.run])));
  return [...played].map(([id, all]) => {
    const shown = all.slice(-CHARTED_DAYS);
    return {
      name: reader.name(id),
      days: shown.map(({ day }) => day),
      balancesCents: shown.map((day) => day.balanceCents),
    };
  });
}
