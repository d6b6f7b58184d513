/** Jobs for a farmhand: one decision, and then a fortnight of them. */
import { buyGrubs, feedShortfall, newFarm, passNight } from "../../../../../shared/games/farm.ts";
import { dollars } from "../../../../../shared/money.ts";
import { DEFAULT_RULES, type Rules } from "../../../../../shared/rules.ts";
import { counted } from "../../../../../shared/text.ts";
import { JOBS, type CaseJob } from "../../../commons/slots/jobs.ts";

const FORTNIGHT = 14;

const HAGGLE: CaseJob<number> = {
  name: "haggle",
  order: 30,
  from: "landlord",
  request: "My tenants sell eggs at any price, then plead poverty. Write one with a backbone.",
  summary: "Sell eggs only at a good price",
  teaches: "a first if",
  brief: () => [
    "It is one morning on a farm. If a dozen eggs fetch $10 or more, sell all that you can. Otherwise sell none.",
    "  town.rules.dozen_cents   today's price of a dozen, in cents: $10 is 1000",
    "  town.farm.max_dozens     the most that you can sell today",
    "  town.farm.sell(2)        sells 2 dozen",
    "The lines under an if run only when its test is true. Tests include a < b, a > b, a == b, and a >= b for",
    '"a is b or more". The starter has an if with the wrong test, and sells the wrong amount.',
  ],
  starter: {
    py: `def day(town):
    price = town.rules.dozen_cents
    print("A dozen fetches", price, "cents")
    if price < 1000:
        town.farm.sell(1)
`,
    js: `function day(town) {
  const price = town.rules.dozenCents;
  console.log("A dozen fetches", price, "cents");
  if (price < 1000) {
    town.farm.sell(1);
  }
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    "a good price": "Above 1000 cents, sell town.farm.max_dozens (in JavaScript, maxDozens).",
    "a poor price":
      "Sell nothing below $10, which is 1000 cents. Check the number, and that the sale is inside the if.",
    "exactly $10": "$10 is good enough. Which of > and >= lets it through?",
  },
  makeCase(between, test) {
    const dozenCents = { "a good price": between(1001, 1500), "a poor price": between(500, 999) }[test] ?? 1000;
    const [startEggs, weekdayDozens] = [between(24, 200), between(4, 15)];
    const rules = { ...DEFAULT_RULES, dozenCents, startEggs, weekdayDozens, startGrubs: DEFAULT_RULES.feedGrubs };
    return {
      about: `${startEggs} eggs, at ${dollars(dozenCents)} a dozen`,
      run: { days: 1, games: { farm: newFarm(rules) }, rules: [rules] },
      answer: dozenCents < 1000 ? 0 : Math.min(weekdayDozens, Math.floor(startEggs / 12)),
    };
  },
  judge({ days }, wanted) {
    const sales = days.flatMap(({ moves }) => moves).filter(({ game, name }) => game === "farm" && name === "sell");
    const sold = sales.reduce((sum, { count = 0 }) => sum + count, 0);
    return { share: Number(sold === wanted), says: `It sold ${sold} dozen, of ${wanted} wanted.` };
  },
};

/** The rent, and just enough feed. */
function fortnightCents(rules: Rules): number {
  const plenty = 10_000_000;
  let farm = { ...newFarm(rules), balanceCents: plenty };
  while (farm.day <= FORTNIGHT) farm = passNight(buyGrubs(farm, feedShortfall(farm, rules), rules).state, rules).farm;
  return plenty - farm.balanceCents;
}

const FEED: CaseJob = {
  name: "feed",
  order: 50,
  from: "grub merchant",
  request: "A customer's off for a fortnight, and has left the exact money. Not a hen is to go hungry.",
  summary: "Keep a flock fed for a fortnight",
  teaches: "arithmetic",
  brief: () => [
    "day(town) is called on each of 14 mornings. Buy enough grubs for every chicken that night, and no more.",
    "The serving and the price differ from case to case. Nobody buys eggs, and there is hardly a cent to spare.",
    "  town.farm.chickens      the flock, which grows as eggs hatch",
    "  town.rules.feed_grubs   the grubs that one chicken eats in a night",
    "  town.farm.grubs         the grubs that are in the store already",
    "  town.farm.buy(20)       buys 20 grubs. It refuses a number below 0",
    "A case passes if no chicken goes unfed, and the rent is always paid.",
  ],
  starter: {
    py: `def day(town):
    farm = town.farm
    needed = 8  # Work this out from the flock, the serving and the store.
    print(farm.chickens, "chickens, and", farm.grubs, "grubs in store")
    farm.buy(needed)
`,
    js: `function day(town) {
  const farm = town.farm;
  const needed = 8; // Work this out from the flock, the serving and the store.
  console.log(farm.chickens, "chickens, and", farm.grubs, "grubs in store");
  farm.buy(needed);
}
`,
  },
  max: 10,
  hidden: 10,
  tests: {
    "a steady flock": "Tonight's meal is the number of chickens times the serving.",
    "a growing flock": "Count the chickens afresh each morning.",
    "grubs in store": "Take away the grubs that you have. If that leaves less than 0, buy none.",
  },
  makeCase(between, test) {
    const [startChickens, feedGrubs, grubCents] = [between(3, 12), between(3, 12), between(2, 12)];
    const meal = startChickens * feedGrubs;
    const figures = {
      ...DEFAULT_RULES,
      startChickens,
      feedGrubs,
      grubCents,
      dailyGrubs: 5000,
      weekdayDozens: 0,
      midweekDozens: 0,
      hatchPercent: test === "a growing flock" ? between(1, 2) : 0,
      startGrubs: test === "grubs in store" ? between(meal + 1, 4 * meal) : 0,
    };
    const rules = { ...figures, startBalanceCents: fortnightCents(figures) + between(1, grubCents * feedGrubs) };
    return {
      about: `${counted(startChickens, "chicken")} that eat ${feedGrubs} grubs each`,
      run: { days: FORTNIGHT, games: { farm: newFarm(rules) }, rules: [rules] },
    };
  },
  judge({ days }) {
    for (const { day, night } of days) {
      if (night?.sold) return { share: 0, says: `On day ${day}, ${counted(night.sold, "chicken")} went unfed.` };
      if (!night || night.bankrupt) return { share: 0, says: `On day ${day}, too little was left for the rent.` };
    }
    return { share: 1, says: "Every chicken was fed, every night." };
  },
};

export const CHORE_JOBS = JOBS.add(HAGGLE, FEED);
