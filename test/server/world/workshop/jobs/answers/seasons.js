const { layEggs } = require("./helpers.js");

const LAST = 21;

/** Until keepUntil, it sells only what pays the bills up to the next market. After feedUntil, it buys no feed. */
function moves(today, { balanceCents, rentCents, chickens, eggs, grubs }, rules, [keepUntil, feedUntil]) {
  const wanted = today > feedUntil ? 0 : Math.max(0, Math.min(chickens * rules.feedGrubs - grubs, rules.dailyGrubs));
  const weekday = (today - 1) % 7;
  const nights = Math.min(weekday >= 4 ? 7 - weekday : 1, LAST + 1 - today);
  const demand = weekday > 4 ? 0 : weekday === 2 || weekday === 3 ? rules.midweekDozens : rules.weekdayDozens;
  let sold = Math.min(Math.floor(eggs / 12), demand);
  if (today <= keepUntil) {
    const bills = (rentCents * 1.1 + wanted * rules.grubCents * 1.5) * nights;
    sold = Math.max(0, Math.min(sold, Math.ceil((bills - balanceCents) / rules.dozenCents)));
  }
  const spare = balanceCents + sold * rules.dozenCents - (chickens > 3 ? rentCents * nights : 0);
  return [sold, Math.max(0, Math.min(wanted, Math.floor(spare / rules.grubCents)))];
}

function finalBalance(town, rules, plan) {
  const farm = { ...town.farm };
  for (let today = town.day; today <= LAST; today++) {
    const [sold, bought] = moves(today, farm, rules, plan);
    farm.eggs -= 12 * sold;
    const fed = Math.min(farm.chickens, Math.floor((farm.grubs + bought) / rules.feedGrubs));
    const hatched = Math.round((farm.eggs * rules.hatchPercent) / 100);
    const takings = sold * rules.dozenCents + (farm.chickens - fed) * rules.chickenCents;
    farm.balanceCents += takings - bought * rules.grubCents - farm.rentCents;
    if (farm.balanceCents < 0) return today - 100;
    farm.grubs += bought - fed * rules.feedGrubs;
    farm.eggs += (fed < 6 ? layEggs(fed) : Math.floor(fed * 3.2) + 2) - hatched;
    farm.chickens = fed + hatched;
    farm.rentCents += Math.floor((farm.rentCents * rules.rentRisePercent) / 100);
  }
  return farm.balanceCents;
}

module.exports = function day(town) {
  const { farm, rules, memory } = town;
  const seen = (memory.prices ??= []);
  seen.push([rules.grubCents, rules.dozenCents]);
  const mean = (i) => seen.reduce((sum, prices) => sum + prices[i], 0) / seen.length;
  const usual = { ...rules, grubCents: mean(0), dozenCents: mean(1) };
  const [keep, feed] = memory.plan ?? [10, 18];
  const near = [
    ...[0, -4, -1, 1, 4].map((more) => [keep + more, feed]),
    ...[-2, -1, 1].map((more) => [keep, feed + more]),
  ];
  const balances = near.map((plan) => finalBalance(town, usual, plan));
  memory.plan = near[balances.indexOf(Math.max(...balances))];
  const [sold, bought] = moves(town.day, farm, rules, memory.plan);
  farm.sell(sold);
  farm.buy(Math.min(bought, farm.maxGrubs));
};
