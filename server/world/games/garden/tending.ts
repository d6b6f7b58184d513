/** Planting and fertilizing. */
import { parseCount } from "../../../../shared/amounts.ts";
import { fertilize, plant } from "../../../../shared/games/garden.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { isHeardBy } from "../../core/crowd.ts";
import { badUsage, findPlayer } from "../../core/line/arguments.ts";
import type { Input, Turn } from "../../core/module.ts";
import { story, who } from "../../core/story.ts";
import { logDeed } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { requireTrader } from "../../commons/trade/goods.ts";
import { affordableSeeds, MOST_REPEATS, playGarden, spending, topUp } from "./garden.ts";
import { GARDENS } from "./records.ts";
import { GARDEN_STOCK } from "./stock.ts";

function noSeeds(turn: Turn): Refusal {
  const [seeds, money] = [Math.min(5, affordableSeeds(turn, turn.me)), topUp(turn, turn.me)];
  const first = seeds > 0 ? `buy ${counted(seeds, "seed")}` : money > 0 && `deposit $${money}`;
  return new Refusal(
    "not_enough_goods",
    first ? `You have no seeds. First type: ${first}` : "You have no seeds, and nothing left to buy them with.",
  );
}

export function plantSeeds(turn: Turn, { words }: Input): void {
  const [amount, extra] = words.filter((word) => !/^(all|my|the|seeds?)$/.test(word));
  if (extra !== undefined || /^(?!an?$|nan$|several$)\p{L}/u.test(amount ?? ""))
    throw badUsage("plant", "plant 2 seeds");
  const garden = GARDENS.of(turn, turn.me);
  const count = amount === undefined ? garden.seeds : amount.startsWith("a") ? 1 : parseCount(amount, "plant 2 seeds");
  const { state, lines } = plant(
    { ...garden, seeds: Math.min(count, garden.seeds) },
    turn.clock.tick,
    turn.rules,
    MOST_REPEATS,
  );
  if (!state.plot) throw noSeeds(turn);
  if (count > garden.seeds) {
    throw new Refusal("not_enough_goods", `You have only ${counted(garden.seeds, "seed")}. For those, type: plant`);
  }
  playGarden(turn, { state: { ...state, seeds: garden.seeds - count }, lines });
  turn.deed({ name: "plant", player: turn.me, count });
}

function fertilizeFor(turn: Turn, other: number): void {
  const { me, rules } = turn;
  const name = turn.name(other);
  if (turn.meta.round)
    throw new Refusal("round_running", "In a round, each plot is its owner's work. For yours, type: fertilize");
  requireTrader(turn, me, GARDEN_STOCK);
  const theirs = GARDENS.of(turn, other);
  if (!theirs.plot)
    throw new Refusal("plot_empty", `${name} has nothing planted. Seeds might help: give ${name} 1 seed`);
  if (theirs.plot.fertilized) throw new Refusal("already_fertilized", `${name}'s crop is fertilized already.`);
  spending(turn, () => {
    const { state } = fertilize({ ...GARDENS.of(turn, me), plot: theirs.plot }, turn.clock.tick, rules);
    GARDENS.update(turn, me, { zuckerdollars: state.zuckerdollars });
    GARDENS.update(turn, other, { plot: state.plot });
    turn.reply(`You fertilized ${name}'s plot, for $${rules.fertilizerPrice}.`);
  });
  turn.deed({ name: "fertilize", player: me, other });
  logDeed(turn, "trades", story`fertilized the plot of ${who(turn, other)}`);

  notify(turn, other, "trade", [
    isHeardBy(turn, me, other) ? story`${who(turn, me)} fertilized your plot.` : "Somebody fertilized your plot.",
  ]);
}

export function fertilizePlot(turn: Turn, { words, text }: Input): void {
  // These words mean one's own plot, even in a town where somebody has one for a name.
  const other = words.every((word) => /^(my|the|plot|seeds)$/.test(word)) ? turn.me : findPlayer(turn, text);
  if (other === undefined) throw badUsage("fertilize", "fertilize NAME");
  if (other !== turn.me) return fertilizeFor(turn, other);
  spending(turn, () => playGarden(turn, fertilize(GARDENS.of(turn, turn.me), turn.clock.tick, turn.rules)));
  turn.deed({ name: "fertilize", player: turn.me });
}
