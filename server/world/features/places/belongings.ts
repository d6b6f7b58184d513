/** A player's own plot, flock and tools, which can be looked at from anywhere. */
import { DOZEN, feedShortfall, hatch } from "../../../../shared/games/farm.ts";
import { growthAt } from "../../../../shared/games/garden.ts";
import { lawnsStatus } from "../../../../shared/games/lawns.ts";
import { payCents, priceCents, TOOLS, type Tool } from "../../../../shared/games/tools.ts";
import { dollars, shortDollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { isClosed } from "../../core/closed.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { statusLines } from "../../core/view.ts";
import { NO_FARM } from "../../games/farm/farms.ts";
import { farmOf, type TownFarm } from "../../games/farm/records.ts";
import { GARDENS } from "../../games/garden/records.ts";
import { LAWNS } from "../../games/lawns/records.ts";
import { isSameNoun } from "./nouns.ts";

interface Belonging {
  readonly game?: string;
  readonly names: readonly string[];
  look(turn: Turn): readonly string[];
}

const GROWTH = ["Bare earth, thinking", "Green specks", "Leaves, in pairs", "Fat buds", "Colour at the tips"];

const TOOL_LOOKS: Readonly<Record<Tool, string>> = {
  scissors: "More rust than scissors.",
  "push mower": "It sounds like a drawer of spoons going downstairs.",
  "battery mower": "It has a cup holder, and a light that means nothing.",
  students: "They will work for food, and keep asking whether this is on the exam.",
};

export function isGameClosed(reader: WorldReader, game: string | undefined): boolean {
  return isClosed(
    reader,
    reader.blueprint.having("score").find(({ name }) => name === game),
  );
}

/** When something `ticks` away will happen, as in "in 4 seconds". */
export function whenDue({ tickMs, ticksLeft, settings }: WorldReader, ticks: number): string {
  if (tickMs > 0) return `in ${counted(Math.ceil((ticks * tickMs) / 1000), "second")}`;
  return `after ${counted(1 + Math.max(0, Math.ceil((ticks - ticksLeft) / settings.dayTicks)), "night")} of sleep`;
}

function plot(turn: Turn): string[] {
  const { plot: crop, seeds } = GARDENS.of(turn, turn.me);
  const { rules, clock } = turn;
  if (!crop) return [`Your plot is empty, and raked in hope. Type: ${seeds > 0 ? "plant" : "buy 5 seeds"}`];
  const growth = growthAt(crop, clock.tick, rules);
  const stage = GROWTH[Math.floor((growth * GROWTH.length) / (rules.harvestGrowth + 1))];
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

function onFarm(names: string, look: (books: TownFarm["books"], turn: Turn) => string[]): Belonging {
  return {
    game: "farm",
    names: names.split(", "),
    look(turn) {
      const farm = farmOf(turn, turn.me);
      return farm ? look(farm.books, turn) : [NO_FARM];
    },
  };
}

function feedLine(books: TownFarm["books"], { rules }: Turn): string {
  const short = feedShortfall(books, rules);
  return short > 0 ? `Tonight's feed is ${counted(short, "grub")} short. Type: buy grubs` : "Tonight's feed is in.";
}

function flock(books: TownFarm["books"], turn: Turn): string[] {
  const { chickens, eggs } = books;
  if (chickens === 0) {
    const hope = hatch(eggs, turn.rules) > 0 ? "Some eggs will hatch tonight." : "To begin again, type: farm start";
    return [`You have no chickens. It is very quiet. ${hope}`];
  }
  const mood =
    chickens === 1
      ? "She looks at you with one eye, then checks with the other."
      : chickens < 20
        ? "They have worked out who pecks whom."
        : "They move as one, like weather.";
  return [`You have ${counted(chickens, "chicken")}. ${mood}`, feedLine(books, turn)];
}

function toolLook(tool: Tool, turn: Turn): string[] {
  const { rules } = turn;
  const terms = `${shortDollars(priceCents(tool, rules))} to buy, and ${shortDollars(payCents(tool, rules))} a day in pay`;
  return [TOOL_LOOKS[tool], `${terms}. You have ${LAWNS.of(turn, turn.me).tools[tool] || "none"}.`];
}

const BELONGINGS: readonly Belonging[] = [
  { game: "garden", names: ["plot", "crop", "plants", "soil", "earth", "sprouts"], look: plot },
  { game: "garden", names: ["seeds"], look: seedsInHand },
  { game: "garden", names: ["flowers"], look: flowersInHand },
  {
    game: "garden",
    names: ["zuckerdollars"],
    look: (turn) => [
      `You have $${GARDENS.of(turn, turn.me).zuckerdollars} zuckerdollars. The ink comes off. For more, type: deposit $10`,
    ],
  },
  onFarm("flock, chickens, hens, chicks, farm", flock),
  onFarm("eggs", ({ eggs }, { rules }) => [
    eggs === 0
      ? "You have no eggs. A fed chicken lays overnight."
      : `You have ${counted(eggs, "egg")}: ${Math.floor(eggs / DOZEN)} dozen to sell. Left alone, ${hatch(eggs, rules)} will hatch tonight.`,
  ]),
  onFarm("grubs, feed", (books, turn) => [`You have ${counted(books.grubs, "grub")}. ${feedLine(books, turn)}`]),
  onFarm("rent", ({ rentCents, balanceCents }) => [
    `Tonight's rent is ${dollars(rentCents)}, and you have ${dollars(balanceCents)}. It does not shrink when stared at.`,
  ]),
  {
    game: "lawns",
    names: ["tools", "mower", "lawnmower", "equipment"],
    look: (turn) => [lawnsStatus(LAWNS.of(turn, turn.me), turn.rules), "For what is on sale, type: shop"],
  },
  {
    game: "lawns",
    names: ["teeth", "tooth"],
    look: (turn) => [
      `${LAWNS.of(turn, turn.me).daysWorked > 0 ? "A little green" : "Unused, so far"}. They earn ${shortDollars(turn.rules.teethPayCents)} a day, until you have a tool.`,
    ],
  },
  ...TOOLS.map((tool) => ({ game: "lawns", names: [tool], look: (turn: Turn) => toolLook(tool, turn) })),
  { names: ["money", "purse", "pockets", "cash", "inventory"], look: (turn) => statusLines(turn, turn.me, true) },
];

export function belongingNames(reader: WorldReader): string[] {
  return BELONGINGS.flatMap(({ game, names }) => (isGameClosed(reader, game) ? [] : names.slice(0, 1)));
}

export function lookAtBelonging(turn: Turn, noun: string): readonly string[] | undefined {
  const found = BELONGINGS.find(({ names }) => names.some((name) => isSameNoun(noun, name)));
  return found && isGameClosed(turn, found.game) ? ["That is put away until the round is over."] : found?.look(turn);
}
