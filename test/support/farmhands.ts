/** Sells what it can, and feeds the flock. */
export const FEEDERS = {
  py: `def day(town):
    farm = town.farm
    farm.sell(farm.max_dozens)
    farm.buy(min(farm.chickens * town.rules.feed_grubs - farm.grubs, farm.max_grubs))
    print("Left:", farm.balance_cents)
`,
  js: `function day({ farm, rules }) {
  farm.sell(farm.maxDozens);
  farm.buy(Math.min(farm.chickens * rules.feedGrubs - farm.grubs, farm.maxGrubs));
  console.log("Left:", farm.balanceCents);
}
`,
};

/** Buys a seed a day, and counts its days. A day that is played twice, or half saved, leaves the two apart. */
export const COUNTER = `function day(town) {
  town.memory.days = (town.memory.days ?? 0) + 1;
  town.garden.buy(1);
  console.log(town.memory.days);
}
`;
