/** The farm's days beside par's. */
import { newFarm, nextRentCents, type Farm } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import { QUICK_BUDGET, hasFarmPar } from "../../../../shared/par/farm.ts";
import type { Rules } from "../../../../shared/rules.ts";
import { counted } from "../../../../shared/text.ts";
import type { Terms } from "../../commons/scores/terms.ts";
import type { PlayedDay, SearchRequest, Debrief } from "../../commons/slots/debrief.ts";
import { NIGHTS, farmDaysOf, farmDay, type FarmDay } from "./history.ts";

/** The mornings of a longer round share this many days' budget. */
const FULL_BUDGET_DAYS = 15;

type Day = PlayedDay & { readonly farm: FarmDay };

function playedDay(farm: FarmDay): Day {
  return { day: farm.townDay, runDay: farm.day, balanceCents: farm.balanceCents, automatic: farm.automatic, farm };
}

const search = ({ days, rules, seed }: Terms): SearchRequest => ({ game: "farm", days, rules, seed });

function morningAfter({ day, rentCents, balanceCents, chickens, eggs, grubs }: FarmDay, rules: Rules): Farm {
  return { day: day + 1, rentCents: nextRentCents(rentCents, rules), balanceCents, chickens, eggs, grubs };
}

/** Such as "sell 2, buy 16": a row has to hold two days' business, and fit a terminal. */
const shortMove = (move: string) => move.replaceAll(/ (dozen|grubs?)/g, "").replace("nothing", "-");

function ownMove({ automatic, dozensSold, grubsBought }: FarmDay): string {
  if (automatic) return "left alone";
  return (
    [dozensSold > 0 && `sell ${dozensSold}`, grubsBought > 0 && `buy ${grubsBought}`].filter(Boolean).join(", ") || "-"
  );
}

export const FARM_DEBRIEF: Debrief<Day> = {
  heading: "Each day's dozens sold and grubs bought, and the books after its night:",
  history: (reader, runs) => new Map([...farmDaysOf(reader, runs)].map(([id, days]) => [id, days.map(playedDay)])),
  table: {
    headings: (name, hasPar) => [name, "Hens", "Balance", ...(hasPar ? ["Par", "Hens", "Balance"] : [])],
    cells: (own, best) => [
      ...(own ? [ownMove(own.farm), `${own.farm.chickens}`, dollars(own.balanceCents)] : ["", "", ""]),
      ...(best ? [shortMove(best.move), `${best.chickens}`, dollars(best.balanceCents)] : []),
    ],
  },
  remarks(played) {
    const alone = played.filter(({ automatic }) => automatic).length;
    return alone > 0
      ? [`The farm was left alone on ${counted(alone, "day")}, when it fed itself and sold nothing.`]
      : [];
  },
  par: (terms) =>
    hasFarmPar(terms.rules)
      ? search(terms)
      : "There is no par: in a scarce market, each farm's best play depends on the others'.",
  // Somebody who joins on the last day has paid the least rent, and has not played well by that.
  share: ({ days, balanceCents }, par) =>
    par.balanceCents > 0 ? (Math.max(0, balanceCents) / par.balanceCents) * Math.min(1, days / par.days) : undefined,
  review: {
    searchFrom: (terms, day, before) => ({
      ...search(terms),
      from: { farm: before ? morningAfter(before.farm, terms.rules) : newFarm(terms.rules), day },
      budget: Math.floor(QUICK_BUDGET * Math.min(1, FULL_BUDGET_DAYS / terms.days)),
    }),
    *lastNight(reader, round) {
      const { rows = [], townDay = 0 } = reader.find(NIGHTS, reader.lastId(NIGHTS)) ?? {};
      for (const row of rows) {
        const day = farmDay(row, townDay);
        if (day.round === round && day.balanceCents >= 0) yield [day.player, playedDay(day)];
      }
    },
  },
};
