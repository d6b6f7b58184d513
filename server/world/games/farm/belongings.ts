/** What `look` says of a player's own flock and stock. */
import { DOZEN } from "../../../../shared/amounts.ts";
import { feedShortfall, hatch } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { BELONGINGS, type Belonging } from "../../commons/places/belongings.ts";
import { NO_FARM } from "./farms.ts";
import { farmOf, type TownFarm } from "./records.ts";

function onFarm(names: string, look: (books: TownFarm["books"], turn: Turn) => string[]): Belonging {
  return {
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

export const FARM_BELONGINGS = BELONGINGS.add(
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
);
