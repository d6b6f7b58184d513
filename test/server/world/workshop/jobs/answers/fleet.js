const TOOLS = ["scissors", "push mower", "battery mower", "students"];
const KINDS = [0, 1, 2, 3];
const total = (counts, amounts) => counts.reduce((sum, count, kind) => sum + count * amounts[kind], 0);

function play({ prices, pays, resale, goal, teeth }, [mostKind, patience], lastBuying, bestDays) {
  const [owned, plan] = [[0, 0, 0, 0], []];
  let [cash, reached] = [0, 0];
  function deal(kind, count) {
    if (count === 0) return;
    cash -= count * (count > 0 ? prices[kind] : resale[kind]);
    owned[kind] += count;
    reached = Math.max(reached, kind + 1);
    plan.at(-1).push([kind, count]);
  }
  const payback = (kind) => prices[kind] / pays[kind];
  while (plan.length < bestDays) {
    plan.push([]);
    const pay = total(owned, pays) || teeth;
    cash += pay;
    const toll = KINDS.slice(reached).reduce((sum, kind) => sum + prices[kind] - resale[kind], resale[3]);
    if (cash + total(owned, resale) - toll >= goal) {
      for (const kind of KINDS) {
        if (kind >= reached) deal(kind, 1);
        deal(kind, Number(kind === 3) - owned[kind]);
      }
    } else if (plan.length <= lastBuying) {
      for (const kind of KINDS) if (kind === reached && kind <= mostKind && cash >= prices[kind]) deal(kind, 1);
      if (reached <= mostKind && cash + patience * pay >= prices[reached]) continue;
      for (const kind of KINDS.slice(0, reached).sort((a, b) => payback(a) - payback(b))) {
        deal(kind, Math.min(Math.floor(cash / prices[kind]), 100 - owned[kind]));
      }
    }
    if (owned[3] > 0 && cash >= goal) return plan;
  }
  return undefined;
}

function bestPlan(rules) {
  const names = ["scissors", "pushMower", "batteryMower", "students"];
  const prices = names.map((name) => rules[`${name}Cents`]);
  const pays = names.map((name) => rules[`${name}PayCents`]);
  const resale = prices.map((price) => Math.floor((price * rules.resalePercent + 50) / 100));
  const shop = { prices, pays, resale, goal: rules.winCents, teeth: rules.teethPayCents };
  let best = Array.from({ length: 50 }, () => []);
  const styles = KINDS.flatMap((kind) => [1, 3, 6].map((patience) => [kind, patience]));
  for (const style of styles) best = play(shop, style, 50, best.length) ?? best;
  for (const style of styles) {
    for (let last = best.length - 5; last < best.length; last++)
      best = play(shop, style, last, best.length - 1) ?? best;
  }
  return best;
}

module.exports = function day({ rules, lawns, memory, day: today }) {
  memory.plan ??= bestPlan(rules);
  lawns.mow();
  for (const [kind, count] of memory.plan[today - 1]) {
    if (!lawns.won) lawns[count > 0 ? "buy" : "sell"](TOOLS[kind], Math.abs(count));
  }
};
