/** What `look` says of a player's own plot, seeds and flowers. */
import { growthAt } from "../../../../shared/games/garden.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { whenDue } from "../../commons/days/days.ts";
import { BELONGINGS } from "../../commons/places/belongings.ts";
import { stageOf } from "./garden.ts";
import { GARDENS } from "./records.ts";

const GROWTH = ["Bare earth, thinking", "Green specks", "Leaves, in pairs", "Fat buds", "Colour at the tips"];

function plot(turn: Turn): string[] {
  const { plot: crop, seeds } = GARDENS.of(turn, turn.me);
  const { rules, clock } = turn;
  if (!crop) return [`Your plot is empty, and raked in hope. Type: ${seeds > 0 ? "plant" : "buy 5 seeds"}`];
  const growth = growthAt(crop, clock.tick, rules);
  const stage = stageOf(turn, crop, GROWTH) ?? GROWTH.at(-1);
  return [
    `Your plot: ${counted(crop.seeds, "seed")} planted, growth ${growth} of ${rules.harvestGrowth}. ${stage}.`,
    `${crop.fertilized ? "It smells fertilized. " : ""}The harvest comes by itself, ${whenDue(turn, crop.ripeAt - clock.tick)}.`,
  ];
}

function seedsInHand(turn: Turn): string[] {
  const { seeds, plot: crop } = GARDENS.of(turn, turn.me);
  const growing = crop ? plot(turn) : [];
  if (seeds > 0)
    return [`You have ${counted(seeds, "seed")}, and some fluff.${crop ? "" : " Type: plant"}`, ...growing];
  return crop ? growing : [`You have no seeds. They cost $${turn.rules.seedPrice} each. Type: buy 5 seeds`];
}

function flowersInHand(turn: Turn): string[] {
  const { flowers, plot: crop } = GARDENS.of(turn, turn.me);
  if (flowers === 0) return [crop ? "You have no flowers yet." : "You have no flowers.", ...plot(turn)];
  return [`You have ${counted(flowers, "flower")}, beautiful as advertised. For what flowers are for, type: works`];
}

export const GARDEN_BELONGINGS = BELONGINGS.add(
  { names: ["plot", "crop", "plants", "soil", "earth", "sprouts"], look: plot },
  { names: ["seeds"], look: seedsInHand },
  { names: ["flowers"], look: flowersInHand },
  {
    names: ["zuckerdollars"],
    look: (turn) => [
      `You have $${GARDENS.of(turn, turn.me).zuckerdollars} zuckerdollars. The ink comes off. For more, type: deposit $10`,
    ],
  },
);
