import { growthAt } from "../../../shared/games/garden.ts";
import { lawnsStatus } from "../../../shared/games/lawns.ts";
import { PLACES, type Place } from "../../../shared/protocol.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted, listed } from "../../../shared/text.ts";
import { farmLine } from "../farms.ts";
import { flockPicture, lawnPicture, mapPicture, plotPicture } from "../pictures.ts";
import { DIRECTIONS, PLACE_FACTS, tellBystanders, type Direction } from "../places.ts";
import type { Town } from "../town.ts";
import type { Turn } from "../turn.ts";
import { slice, someNames } from "./arguments.ts";
import type { Command } from "./command.ts";
import { timeLine } from "./day.ts";
import { priceLines } from "./farm.ts";

function gardenLine(town: Town, id: number): string {
  const { rules, clock } = town;
  const { zuckerdollars, seeds, flowers, plot } = town.player(id).garden;
  const crop = plot
    ? `${counted(plot.seeds, "seed")} planted${plot.fertilized ? " and fertilized" : ""}, growth ${growthAt(plot, clock.tick, rules)} of ${rules.harvestGrowth}`
    : "The plot is empty";
  return `Garden: $${zuckerdollars} zuckerdollars, ${counted(seeds, "seed")}, ${counted(flowers, "flower")}. ${crop}.`;
}

/** One player's three games. */
export function statusLines(turn: Turn, id: number): string[] {
  const { farm, lawns } = turn.player(id);
  const farmStatus = farm || id === turn.me ? farmLine(turn, id) : "No farm.";
  return [gardenLine(turn, id), farmStatus, lawnsStatus(lawns, turn.rules)];
}

function business(turn: Turn): { picture?: string[]; lines: string[] } {
  const { me, clock, rules } = turn;
  const { place, garden, farm, lawns, mowedOn } = turn.mine;
  switch (place) {
    case "garden":
      return { picture: plotPicture(garden.plot, clock.tick, rules), lines: [gardenLine(turn, me)] };
    case "coop":
      return { picture: flockPicture(farm?.books.chickens ?? 0), lines: [farmLine(turn, me)] };
    case "lawns":
      return { picture: lawnPicture(mowedOn === clock.dawns), lines: [lawnsStatus(lawns, rules)] };
    case "market":
      return { lines: priceLines(turn) };
    default:
      return { lines: [timeLine(turn)] };
  }
}

function exits(place: Place): string {
  const ways = Object.entries(PLACE_FACTS[place].exits).map(([way, to]) => `${way} to the ${to}`);
  return listed(ways, "or");
}

function look(turn: Turn): void {
  const { place } = turn.mine;
  const { title, description } = PLACE_FACTS[place];
  const { picture = [], lines } = business(turn);
  const others = slice(turn.world.indexes.standing[place], 0, 10).filter((id) => id !== turn.me);
  turn.reply(`${title}. ${description}`, ...(turn.account(turn.me).pictures ? picture : []), ...lines);
  if (others.length > 0) turn.reply(`Also here: ${someNames(turn, others)}.`);
  turn.reply(`You can go ${exits(place)}.`);
}

function goTo(turn: Turn, place: Place): void {
  const from = turn.mine.place;
  if (place !== from) {
    tellBystanders(turn, from, `leaves for the ${place}`);
    tellBystanders(turn, place, `comes from the ${from}`);
    turn.updatePlayer(turn.me, { place });
  }
  look(turn);
}

function walk(turn: Turn, way: Direction): void {
  const { place } = turn.mine;
  const to = PLACE_FACTS[place].exits[way];
  if (!to)
    throw new Refusal("not_found", `There is only a hedge that way. You can go ${exits(place)}, or type: go PLACE`);
  goTo(turn, to);
}

export const LOOKING_COMMANDS: Command[] = [
  { name: "look", aliases: ["l"], ignores: ["around", "here"], help: "See where you are, and who is there", run: look },
  {
    name: "status",
    aliases: ["inventory", "i", "score"],
    help: "See all three of your games",
    run: (turn) => turn.reply(...statusLines(turn, turn.me)),
  },
  {
    name: "map",
    help: "See the town",
    run(turn) {
      const { place } = turn.mine;
      if (turn.account(turn.me).pictures) turn.reply(...mapPicture(place));
      turn.reply(`You are at the ${place}. From the square, you can go ${exits("square")}.`);
    },
  },
  {
    name: "go",
    usage: ["go PLACE"],
    help: "Go to a place. Its name alone works too, as do north, east, south and west",
    details: ["Game commands work from anywhere. Your place decides who hears you, and which purse the prompt shows."],
    run(turn, { words }) {
      const word = words.filter((each) => each !== "to" && each !== "the").join(" ");
      const place = PLACES.find((each) => each === word || each === `${word}s`);
      const way = DIRECTIONS.find((each) => each === word || each[0] === word);
      if (place) goTo(turn, place);
      else if (way) walk(turn, way);
      else throw new Refusal("not_found", `Go where? The places are ${listed(PLACES)}. Try: go coop`);
    },
  },
];

const TOPIC_AT: Record<Place, string> = {
  square: "people",
  garden: "flowers",
  coop: "chickens",
  lawns: "mowing",
  market: "trade",
};

export const WALKING_COMMANDS: Command[] = [
  ...PLACES.map((place): Command => ({
    name: place,
    help: `Go to the ${place}`,
    details: [`For what is done there, type: help ${TOPIC_AT[place]}`],
    run: (turn) => goTo(turn, place),
  })),
  ...DIRECTIONS.map((way): Command => ({
    name: way,
    aliases: [way.charAt(0)],
    help: `Walk ${way}`,
    run: (turn) => walk(turn, way),
  })),
];
