import { Refusal } from "../../../../shared/refusal.ts";
import { listed } from "../../../../shared/text.ts";
import { fitsACommand } from "../../core/line/vocabulary.ts";
import type { Command, Input, Memory, Setup, Turn, WorldReader } from "../../core/module.ts";
import { exitsOf, findPlace, openPlaces, placeOf, CLOSED_PLACES } from "../../core/places.ts";
import { tellBystanders } from "../../core/bystanders.ts";
import { Slot } from "../../core/slot.ts";
import {
  CENTRE,
  nameInside,
  townName,
  WAY_NAMES,
  wayNamed,
  WAYS,
  type Place,
  type Town,
  type Way,
} from "../../core/town.ts";
import type { Meaning, Rewording } from "../typing/rewordings.ts";
import { look, lookAround, obstacle, placeWith } from "./look.ts";
import { nameFor, nounIn, oneCalled } from "./nouns.ts";
import { innerPlaces, lockedLines, mayEnter, waysInWords, waysLine, waysOf } from "./ways.ts";

/** Where `go NAME` leads, for a name that is no place in the town's files, such as a townsperson's. */
export const DESTINATIONS = new Slot<(turn: Turn, name: string) => Place | undefined>();

/** The id of the place that each signed-in player last left. */
export const CAME_FROM: Memory<Map<number, string>> = () => new Map();

export const isOpenToAll = ({ places }: Town, name: string) =>
  places.get(name)?.name === name && !places.get(name)?.isShutOff;

/** Asks for no key, so it is only for a way that is open, and for where a builder's verb leads. */
export function moveTo(turn: Turn, place: Place): void {
  const from = placeOf(turn, turn.me);
  const moves = place.id !== from.id;
  if (moves) {
    const isIndoors = from.name === place.name;
    tellBystanders(turn, from.id, isIndoors ? "leaves the room" : `leaves for the ${place.name}`);
    tellBystanders(turn, place.id, isIndoors ? "comes in" : `comes from the ${from.name}`);
    turn.updatePlayer(turn.me, { room: place.id });
    const { me } = turn;
    turn.onCommit(() => turn.recall(CAME_FROM).set(me, from.id));
  }
  lookAround(turn);
  if (moves) turn.deed({ name: "go", player: turn.me, thing: place.id });
}

export function goTo(turn: Turn, place: Place): void {
  if (!mayEnter(turn, turn.me, place))
    throw new Refusal("not_allowed", `No open way leads there. ${waysLine(turn, turn.me)}`);
  moveTo(turn, place);
}

function refuseIfClosed(turn: Turn, id: string | undefined): void {
  const why = id === undefined ? [] : turn.blueprint.all(CLOSED_PLACES).flatMap((closes) => closes(turn, id) ?? []);
  if (why.length > 0) throw new Refusal("not_found", ...why);
}

export function walk(turn: Turn, way: Way): void {
  const [place, ways] = [placeOf(turn, turn.me), waysOf(turn, turn.me)];
  const exit = ways.find((each) => each.way === way);
  if (exit?.to) return moveTo(turn, exit.to);
  if (exit) throw new Refusal("not_allowed", ...lockedLines(turn, place, way));
  refuseIfClosed(turn, place.exits.get(way));
  throw new Refusal(
    "not_found",
    `There is only ${obstacle(way, place)} that way. You can go ${waysInWords(ways)}, or type: go PLACE`,
  );
}

export function goBack(turn: Turn): void {
  const place = findPlace(turn, turn.recall(CAME_FROM).get(turn.me) ?? "", turn.me);
  if (place) return goTo(turn, place);
  throw new Refusal("not_found", `You have not come from anywhere yet. ${waysLine(turn, turn.me)}`);
}

/** A place, by part of its name or by somebody or something that is there. */
function destination(turn: Turn, noun: string): Place | undefined {
  const inner = innerPlaces(turn, turn.me).filter(({ innerName }) => innerName);
  return (
    oneCalled(noun, inner, nameInside) ??
    turn.blueprint
      .all(DESTINATIONS)
      .map((find) => find(turn, noun))
      .find(Boolean) ??
    oneCalled(noun, openPlaces(turn), nameInside) ??
    placeWith(turn, noun)
  );
}

export function where(turn: Turn, { text }: Input): void {
  const sought = text.replace(/^(is|are|am)\b\s*/i, "").replace(/[?.!\s]+$/, "");
  const id = /^(i|me|we|)$/i.test(sought) ? turn.me : turn.idOf(sought);
  if (id === turn.me) {
    const here = placeOf(turn, id);
    return turn.reply(`You are at the ${nameInside(here)}. ${waysLine(turn, id)}`, "For the town, type: map");
  }
  if (id !== undefined) {
    const whereabouts = turn.presence.has(id) ? `at the ${placeOf(turn, id).name}` : "not signed in";
    return turn.reply(`${turn.name(id)} is ${whereabouts}.`);
  }
  const place = destination(turn, nounIn(sought));
  if (!place) return look(turn, { words: [sought.toLowerCase()], text: sought });
  const isHere = place.id === placeOf(turn, turn.me).id;
  const [name, [exit]] = [nameInside(place), exitsOf(turn, place, turn.me)];
  const bearing = exit ? `, ${WAYS[exit.way].back} from the ${nameInside(exit.to)}` : "";
  turn.reply(isHere ? `Try here, at the ${name}.` : `Try the ${name}${bearing}. Type: go ${name}`);
}

export function go(turn: Turn, words: readonly string[]): void {
  const word = words.filter((each) => each !== "to" && each !== "the").join(" ");
  const way = wayNamed(word);
  // Directions and the five landmarks come first, so that no place of a class's changes what `go north` or `go lawn` does.
  if (way) return walk(turn, way);
  const forms = [words.join(" "), word, `${word}s`];
  const open = forms.flatMap((name) => (isOpenToAll(turn.blueprint.town, name) ? (findPlace(turn, name) ?? []) : []));
  const landmark = open.find(({ id, landmark: nearest }) => id === nearest);
  const isAtHome = placeOf(turn, turn.me).owner !== undefined;
  const near = () => innerPlaces(turn, turn.me).find((each) => forms.includes(nameInside(each)));
  const place = landmark ?? (isAtHome ? (near() ?? open[0]) : (open[0] ?? near()));
  if (place) return moveTo(turn, place);
  if (word === "back") return goBack(turn);
  refuseIfClosed(turn, nameFor(word, turn.blueprint.town.places.keys()));
  const meant = destination(turn, nounIn(word.replace(/^back /, "")));
  if (meant) return goTo(turn, meant);
  // What lies behind a door gets the same answer as what is not there.
  if (isAtHome || waysOf(turn, turn.me).some(({ to }) => !to)) {
    throw new Refusal("not_found", `No open way leads there. ${waysLine(turn, turn.me)}`);
  }
  const names = openPlaces(turn).map(({ name }) => name);
  throw new Refusal("not_found", `Go where? The places are ${listed(names)}. Try: go ${names[2]}`);
}

/** An inner place's name alone leads there, and `open door` walks through one. */
export function wayMeant(reader: WorldReader, id: number, line: string): Meaning | undefined {
  const name = townName(line);
  const ways = waysOf(reader, id);
  const doors = ways.filter(({ way }) => placeOf(reader, id).doors?.has(way));
  const door = /^(open|unlock|enter|try)\b.*\bdoor\b/.test(name)
    ? (doors.find(({ way }) => name.split(" ").includes(way)) ?? doors[0])
    : undefined;
  const exit = door ?? ways.find(({ to }) => to?.innerName === name);
  return exit && { kind: "verb", play: (turn) => walk(turn, exit.way) };
}

/** In a home, `open door` leads out of the room, unless its builder has made a door to look at. */
export function wayOutMeant(reader: WorldReader, id: number, line: string): Meaning | undefined {
  if (!/^(open|unlock|try) (the |my )?(front )?door\W*$/.test(townName(line))) return undefined;
  const here = placeOf(reader, id);
  if (reader.blueprint.town.places.has(here.id)) return undefined;
  if (here.owner !== undefined && nameFor("door", here.things.keys())) return undefined;
  const ways = waysOf(reader, id);
  const exit = ways.find(({ to }) => to?.id === CENTRE) ?? ways[0];
  return exit && { kind: "guess", play: (turn) => walk(turn, exit.way) };
}

/** For a place whose name is no command: it is too long for one, or starts with another. */
export function placeAsLine(reader: WorldReader, line: string): Rewording | undefined {
  const name = townName(line);
  return name.includes(" ") && isOpenToAll(reader.blueprint.town, name) ? { line: `go ${name}` } : undefined;
}

/** A place's name alone leads there, unless another command has that name. */
export function walkingCommands({ town }: Setup): Command[] {
  return [
    ...[...town.places.keys()]
      .filter((name) => fitsACommand(name) && isOpenToAll(town, name))
      .map((name): Command => ({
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
