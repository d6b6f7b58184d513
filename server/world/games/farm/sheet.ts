/** `days.csv`: a row for every farm day that is kept. */
import { weekdayOf } from "../../../../shared/calendar.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import type { Row, Sheet } from "../../commons/scores/sheet.ts";
import { cell, NIGHTS, playerOf, runOf, wasAutomatic } from "./history.ts";

const [roundOf, dayOf] = [cell("round"), cell("day")];

const DAY_FIGURES = [
  ["grubs_bought", cell("grubsBought"), 1],
  ["dozens_sold", cell("dozensSold"), 1],
  ["fed", cell("fed"), 1],
  ["sold_unfed", cell("soldUnfed"), 1],
  ["laid", cell("laid"), 1],
  ["hatched", cell("hatched"), 1],
  ["rent", cell("rentCents"), 100],
  ["balance", cell("balanceCents"), 100],
  ["chickens", cell("chickens"), 1],
  ["eggs", cell("eggs"), 1],
  ["grubs", cell("grubs"), 1],
] as const;

export const daysSheet: Sheet = (world, round) => {
  const accounts = new Map(world.all(ACCOUNTS));
  const nights = [...world.all(NIGHTS).values()];
  return (function* rows(): Generator<Row> {
    yield ["name", "run", "round", "day", "weekday", ...DAY_FIGURES.map(([title]) => title), "automatic"];
    for (const night of nights) {
      for (const row of night.rows) {
        if (round !== undefined && roundOf(row) !== round) continue;
        const automatic = wasAutomatic(row);
        const name = accounts.get(playerOf(row))?.name ?? null;
        const rest = DAY_FIGURES.map(([, read, unit]) => read(row) / unit);
        yield [
          name,
          runOf(row),
          roundOf(row) || null,
          dayOf(row),
          weekdayOf(night.townDay),
          ...rest,
          automatic === undefined ? null : automatic ? "yes" : "no",
        ];
      }
    }
  })();
};
