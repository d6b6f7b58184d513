import { Refusal } from "../../../../shared/refusal.ts";
import { listed } from "../../../../shared/text.ts";
import type { Command, Setup, Turn } from "../../core/module.ts";
import { exitsOf, findPlace, openPlaces, placeOf, tellBystanders } from "../../core/places.ts";
import { WAY_NAMES, WAYS, type Place, type Way } from "../../core/town.ts";
import { lookAround, waysOut } from "./look.ts";

export function goTo(turn: Turn, place: Place): void {
  const from = placeOf(turn, turn.me);
  const moves = place.id !== from.id;
  if (moves) {
    tellBystanders(turn, from.id, `leaves for the ${place.name}`);
    tellBystanders(turn, place.id, `comes from the ${from.name}`);
    turn.updatePlayer(turn.me, { room: place.id });
  }
  lookAround(turn);
  if (moves) turn.deed({ name: "go", player: turn.me, thing: place.id });
}

function walk(turn: Turn, way: Way): void {
  const place = placeOf(turn, turn.me);
  const exit = exitsOf(turn, place).find((each) => each.way === way);
  if (exit) return goTo(turn, exit.to);
  const obstacle = { up: "sky", down: "the ground" }[way as string] ?? "a hedge";
  throw new Refusal(
    "not_found",
    `There is only ${obstacle} that way. You can go ${waysOut(turn, place)}, or type: go PLACE`,
  );
}

export function go(turn: Turn, words: readonly string[]): void {
  const word = words.filter((each) => each !== "to" && each !== "the").join(" ");
  const named = (name: string) => (turn.blueprint.town.places.has(name) ? findPlace(turn, name) : undefined);
  const place = named(words.join(" ")) ?? named(word) ?? named(`${word}s`);
  const way = WAY_NAMES.find((each) => each === word || WAYS[each].short === word);
  if (place) return goTo(turn, place);
  if (way) return walk(turn, way);
  const names = openPlaces(turn).map(({ name }) => name);
  throw new Refusal("not_found", `Go where? The places are ${listed(names)}. Try: go ${names[2]}`);
}

/** A place's name alone leads there, unless another command has that name. */
export function walkingCommands({ town }: Setup): Command[] {
  return [
    ...[...town.places.keys()].map((name): Command => ({
      name,
      help: `Go to the ${name}`,
      yields: true,
      run: (turn) => go(turn, [name]),
    })),
    ...WAY_NAMES.map((way): Command => ({
      name: way,
      aliases: [WAYS[way].short],
      help: `Walk ${way}`,
      run: (turn) => walk(turn, way),
    })),
  ];
}
