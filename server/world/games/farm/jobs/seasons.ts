/** The last job: whole seasons, each with its own figures and weather, for a share of par. */
import { newFarm } from "../../../../../shared/games/farm.ts";
import { dollars } from "../../../../../shared/money.ts";
import { DEFAULT_RULES, type Rules } from "../../../../../shared/rules.ts";
import { rulesOnDay } from "../../../../../shared/weather-prices.ts";
import { JOBS, type CaseJob } from "../../../commons/slots/jobs.ts";

const DAYS = 21;
/** For a whole season, in the sandbox's counted seconds. */
const WORK_SECONDS = 3;

const SEASONS: CaseJob = {
  name: "seasons",
  order: 130,
  from: "mayor",
  request: "The town farm wants a manager for all weathers. The last one fed everything and sold everything.",
  summary: "Run a farm through 20 hidden seasons",
  teaches: "simulation",
  brief: () => [
    `day(town) runs a new farm for ${DAYS} days, from a Monday. End with all the money that you can: stock counts for nothing.`,
    "A season scores your last balance as a share of par, the best play that a search found, knowing the weather.",
    "A bankrupt season scores 0. Each has its own figures, in town.rules:",
    "  grub_cents, dozen_cents    today's prices, which move by up to 30%. town.farm.prices.tomorrow has the next",
    "  feed_grubs, daily_grubs    a serving, and the most grubs that you can buy in a day",
    "  hatch_percent, chicken_cents, best_layer_eggs, rent_rise_percent",
    "  weekday_dozens             wanted on Monday, Tuesday and Friday. On Wednesday and Thursday, midweek_dozens",
    "Each night, in order: unfed chickens are sold, the others lay as in the job chickens, some of the eggs that",
    "you already had hatch, and you pay town.farm.rent_cents, which then rises. Nobody buys eggs at the weekend.",
    "An egg that you keep may be a hen next week, and feed bought on the last days is wasted. So copy the night into",
    "a function of your own, play the rest of the season under a few plans, and follow the best.",
    "You may import helpers, but the figures that it was written for are not a season's.",
    `A day has time for 3 million turns of a small loop, and a season for ${3 * WORK_SECONDS} million. town.memory is kept between days.`,
  ],
  starter: {
    py: `def day(town):
    farm = town.farm
    # Selling all and feeding all is a poor plan. When should you keep eggs, or stop feeding?
    farm.sell(farm.max_dozens)
    needed = farm.chickens * town.rules.feed_grubs - farm.grubs
    farm.buy(max(0, min(needed, farm.max_grubs)))
`,
    js: `function day(town) {
  const farm = town.farm;
  // Selling all and feeding all is a poor plan. When should you keep eggs, or stop feeding?
  farm.sell(farm.maxDozens);
  const needed = farm.chickens * town.rules.feedGrubs - farm.grubs;
  farm.buy(Math.max(0, Math.min(needed, farm.maxGrubs)));
}
`,
  },
  max: 100,
  stars: [0.45, 0.6, 0.75],
  hidden: 20,
  tests: {
    "kind seasons":
      "Feed is cheap here, so a large flock pays. Keep eggs to hatch early, and stop feeding near the end.",
    "hard seasons":
      "Money is short here. Before you keep eggs or buy feed, check that you can pay the rent until Monday.",
  },
  makeCase(between, test) {
    const isKind = test === "kind seasons";
    const weekdayDozens = between(4, 8);
    const rules: Rules = {
      ...DEFAULT_RULES,
      grubCents: isKind ? between(4, 6) : between(6, 10),
      startRentCents: isKind ? between(600, 1000) : between(900, 1200),
      rentRisePercent: between(3, 6),
      feedGrubs: between(5, 11),
      hatchPercent: between(12, 28),
      dozenCents: 50 * between(17, 25),
      weekdayDozens,
      midweekDozens: weekdayDozens + between(1, 4),
    };
    const seed = between(0, 2 ** 31);
    const later = Array.from({ length: DAYS - 1 }, (_, i) => rulesOnDay(rules, seed, i + 2));
    return {
      about: `grubs near ${dollars(rules.grubCents)}, ${rules.feedGrubs} a serving, rent ${dollars(rules.startRentCents)}`,
      run: {
        days: DAYS,
        games: { farm: newFarm(rules) },
        rules: [rulesOnDay(rules, seed, 1), ...later],
        forecastUntil: DAYS,
        workSeconds: WORK_SECONDS,
      },
      par: { game: "farm", days: DAYS, rules, seed },
    };
  },
  judge({ days, par = { days: DAYS, balanceCents: 0 } }) {
    // Otherwise a farm that had no future could be swapped for a new one, with a new purse.
    if (days.some(({ moves }) => moves.some(({ name }) => name === "start"))) {
      return { share: 0, says: "It started another farm. A season has only one." };
    }
    const balanceCents = days.at(-1)?.night?.farm.balanceCents ?? 0;
    if (par.balanceCents <= 0) return { share: Math.min(1, days.length / par.days), says: "Even par went bankrupt." };
    const share = Math.max(0, Math.min(1, balanceCents / par.balanceCents));
    const ending = balanceCents < 0 ? `went bankrupt on day ${days.length}` : `ended with ${dollars(balanceCents)}`;
    return { share, says: `It ${ending}, which is ${Math.floor(100 * share)}% of par's ${dollars(par.balanceCents)}.` };
  },
};

export const SEASONS_JOB = JOBS.add(SEASONS);
