import { Refusal } from "../../../../shared/refusal.ts";
import { listed } from "../../../../shared/text.ts";
import { fitsACommand } from "../../core/line/vocabulary.ts";
import type { Command, Input, Memory, Setup, Turn, WorldReader } from "../../core/module.ts";
import { exitsOf, findPlace, openPlaces, placeOf, tellBystanders, CLOSED_PLACES } from "../../core/places.ts";
import { Slot } from "../../core/slot.ts";
import { townName, WAY_NAMES, WAYS, type Place, type Way } from "../../core/town.ts";
import type { Rewording } from "../typing/rewordings.ts";
import { look, lookAround, obstacle, placeWith, wayNamed, waysOut } from "./look.ts";
import { nameFor, nounIn } from "./nouns.ts";

/** Where `go NAME` leads, for a name that is no place in the town's files, such as a townsperson's. */
export const DESTINATIONS = new Slot<(turn: Turn, name: string) => Place | undefined>();

/** The id of the place that each signed-in player last left. */
export const CAME_FROM: Memory<Map<number, string>> = () => new Map();

export function goTo(turn: Turn, place: Place): void {
  const from = placeOf(turn, turn.me);
  const moves = place.id !== from.id;
  if (moves) {
    tellBystanders(turn, from.id, `leaves for the ${place.name}`);
    tellBystanders(turn, place.id, `comes from the ${from.name}`);
    turn.updatePlayer(turn.me, { room: place.id });
    const { me } = turn;
    turn.onCommit(() => turn.recall(CAME_FROM).set(me, from.id));
  }
  lookAround(turn);
  if (moves) turn.deed({ name: "go", player: turn.me, thing: place.id });
}

function refuseIfClosed(turn: Turn, id: string | undefined): void {
  const why = id === undefined ? [] : turn.blueprint.all(CLOSED_PLACES).flatMap((closes) => closes(turn, id) ?? []);
  if (why.length > 0) throw new Refusal("not_found", ...why);
}

function walk(turn: Turn, way: Way): void {
  const place = placeOf(turn, turn.me);
  const exit = exitsOf(turn, place).find((each) => each.way === way);
  if (exit) return goTo(turn, exit.to);
  refuseIfClosed(turn, place.exits.get(way));
  throw new Refusal(
    "not_found",
    `There is only ${obstacle(way)} that way. You can go ${waysOut(turn, place)}, or type: go PLACE`,
  );
}

export function goBack(turn: Turn): void {
  const place = findPlace(turn, turn.recall(CAME_FROM).get(turn.me) ?? "");
  if (place) return goTo(turn, place);
  const ways = waysOut(turn, placeOf(turn, turn.me));
  throw new Refusal("not_found", `You have not come from anywhere yet. You can go ${ways}.`);
}

/** A place, by part of its name or by somebody or something that is there. */
function destination(turn: Turn, noun: string): Place | undefined {
  const places = new Map(openPlaces(turn).map((place) => [place.name, place]));
  return (
    turn.blueprint
      .all(DESTINATIONS)
      .map((find) => find(turn, noun))
      .find(Boolean) ??
    places.get(nameFor(noun, places.keys()) ?? "") ??
    placeWith(turn, noun)
  );
}

export function where(turn: Turn, { text }: Input): void {
  const sought = text.replace(/^(is|are|am)\b\s*/i, "").replace(/[?.!\s]+$/, "");
  const id = /^(i|me|we|)$/i.test(sought) ? turn.me : turn.idOf(sought);
  if (id === turn.me) {
    const here = placeOf(turn, id);
    return turn.reply(`You are at the ${here.name}. You can go ${waysOut(turn, here)}.`, "For the town, type: map");
  }
  if (id !== undefined) {
    const whereabouts = turn.presence.has(id) ? `at the ${placeOf(turn, id).name}` : "not signed in";
    return turn.reply(`${turn.name(id)} is ${whereabouts}.`);
  }
  const place = destination(turn, nounIn(sought));
  if (!place) return look(turn, { words: [sought.toLowerCase()], text: sought });
  const isHere = place.id === placeOf(turn, turn.me).id;
  const [exit] = exitsOf(turn, place);
  const bearing = exit ? `, ${WAYS[exit.way].back} from the ${exit.to.name}` : "";
  turn.reply(isHere ? `Try here, at the ${place.name}.` : `Try the ${place.name}${bearing}. Type: go ${place.name}`);
}

export function go(turn: Turn, words: readonly string[]): void {
  const word = words.filter((each) => each !== "to" && each !== "the").join(" ");
  const named = (name: string) => (turn.blueprint.town.places.has(name) ? findPlace(turn, name) : undefined);
  const way = wayNamed(word);
  // Directions and the five landmarks come first, so that no place of a class's changes what `go north` or `go lawn` does.
  if (way) return walk(turn, way);
  const places = [words.join(" "), word, `${word}s`].flatMap((name) => named(name) ?? []);
  const place = places.find(({ id, landmark }) => id === landmark) ?? places[0];
  if (place) return goTo(turn, place);
  if (word === "back") return goBack(turn);
  refuseIfClosed(turn, nameFor(word, turn.blueprint.town.places.keys()));
  const meant = destination(turn, nounIn(word.replace(/^back /, "")));
  if (meant) return goTo(turn, meant);
  const names = openPlaces(turn).map(({ name }) => name);
  throw new Refusal("not_found", `Go where? The places are ${listed(names)}. Try: go ${names[2]}`);
}

/** For a place whose name is no command: it is too long for one, or starts with another. */
export function placeAsLine(reader: WorldReader, line: string): Rewording | undefined {
  const name = townName(line);
  return name.includes(" ") && reader.blueprint.town.places.has(name) ? { line: `go ${name}` } : undefined;
}

/** A place's name alone leads there, unless another command has that name. */
export function walkingCommands({ town }: Setup): Command[] {
  return [
    ...[...town.places.keys()].filter(fitsACommand).map((name): Command => ({
      name,
      help: `Go to the ${name}`,
      yields: true,
      run(turn) {
        const place = findPlace(turn, name);
        if (place) goTo(turn, place);
        else go(turn, [name]);
      },
    })),
    ...WAY_NAMES.map((way): Command => ({
      name: way,
      aliases: [WAYS[way].short],
      help: `Walk ${way}`,
      run: (turn) => walk(turn, way),
    })),
  ];
}
