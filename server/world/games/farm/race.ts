/** The farm in a round, which it decides. */
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import type { Score } from "../../core/score.ts";
import { sleepEndsDays } from "../../core/time.ts";
import { RACE_PARTS } from "../../commons/rounds/race.ts";
import { forecastLines } from "../../commons/rounds/weather.ts";
import { farmLine, firstDayHint, skipNight, openFarm } from "./farms.ts";
import { closeMarket, joinMarket, releaseShare } from "./market.ts";
import { farmOf, FARMS, putFarm } from "./records.ts";

export const FARM_SCORE: Score<WorldReader, { days: number; balanceCents: number }> = {
  title: "Farms",
  help: "Farms rank by days, and then by balance.",
  words: ["farms", "chickens"],
  order: { days: "most", balanceCents: "most" },
  leads: true,
  live(reader, id) {
    const farm = farmOf(reader, id);
    if (!farm) return undefined;
    const days = farm.books.day - 1;
    const marks = [];
    if (farm.traded) marks.push("traded");
    if (days > 0 && reader.clock.dawns - farm.openedOn > days) marks.push("shut");
    if (farm.practice) marks.push("practice");
    return { figures: { days, balanceCents: farm.books.balanceCents }, marks };
  },
  apart: {
    title: "Farms that traded or were shut",
    holds: ({ marks }) => marks.includes("traded") || marks.includes("shut"),
  },
  line: ({ days, balanceCents }) => ({ score: counted(days, "day"), detail: dollars(balanceCents) }),
  columns: { names: ["days", "balance"], cells: ({ days, balanceCents }) => [days, balanceCents / 100] },
  holdsNight: (reader, id) => farmOf(reader, id)?.practice === false,
};

export const FARM_RACE = RACE_PARTS.add({
  beforeStart(turn) {
    closeMarket(turn);
    for (const [id, { farm }] of turn.all(FARMS)) if (farm) putFarm(turn, id, skipNight(farm));
  },
  join(turn, id) {
    turn.updatePlayer(id, { room: "coop" });
    const farm = openFarm(turn, id, false);
    return [
      "You are at the coop, with a new farm. The one that lasts longest wins, and then the richest.",
      farmLine(turn, id),
      firstDayHint(turn, farm, sleepEndsDays(turn)),
      ...forecastLines(turn).map((line) => `The weather moves prices. ${line}`),
      ...(turn.rules.marketShare < 100 ? ["Grubs and customers are scarce. See: prices"] : []),
    ];
  },
  joinedLate: (turn, id) => joinMarket(turn, [id]),
  unrank(turn, id) {
    releaseShare(turn, id);
    const farm = farmOf(turn, id);
    if (!farm || !turn.player(id).round) return;
    putFarm(turn, id, { ...farm, practice: true, today: { ...farm.today, share: null } });
  },
});
