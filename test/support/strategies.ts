/** Simple ways to run a farm, for checking the tables and the town against each other. */
import { openTable } from "../../shared/classic/index.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";

/** Buys feed for at most `flock` chickens, as far as it can, and sells all that it can. */
export function feedUpTo(flock) {
  return {
    grubs: ({ chickens, grubs }, most) => Math.max(0, Math.min(most, Math.min(chickens, flock) * 8 - grubs)),
    dozens: (most) => most,
  };
}

export const FEED_ALL = feedUpTo(Infinity);
export const DO_NOTHING = { grubs: () => 0, dozens: () => 0 };

/** Plays the chickens table for `days` days or to its end. Returns each morning's status line and all the text. */
export function playTable(strategy, { rules = DEFAULT_RULES, days = Infinity } = {}) {
  const table = openTable("chickens", rules);
  let { lines, prompt } = table.opening;
  const said = [...lines];
  const mornings = () => said.filter((line) => line.startsWith("Day "));
  while (prompt && mornings().length <= days) {
    const most = Number(/\(0-(\d+)\)/.exec(prompt)[1]);
    const [, chickens, grubs] = /(\d+) chickens?, .* (\d+) grubs?/.exec(mornings().at(-1)).map(Number);
    const answer = prompt.startsWith("Grubs") ? strategy.grubs({ chickens, grubs }, most) : strategy.dozens(most);
    ({ lines, prompt } = table.enter(String(answer)));
    said.push(...lines);
  }
  return { mornings: mornings(), text: said.join("\n") };
}

/** The lines that play one day of a strategy in town, given `state.farm`. */
export function townMoves(strategy, farm) {
  const [grubs, dozens] = [strategy.grubs(farm, farm.maxGrubs), strategy.dozens(farm.maxDozens)];
  return [
    ...(grubs > 0 ? [`buy ${grubs} grubs`] : []),
    ...(dozens > 0 ? [`sell ${dozens} dozen`] : []),
    "sleep anyway",
  ];
}
