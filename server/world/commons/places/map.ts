/** The map, drawn from the town's exits. */
import stringWidth from "string-width";
import { listed } from "../../../../shared/text.ts";
import type { Turn } from "../../core/module.ts";
import { findPlace, openPlaces, placeOf } from "../../core/places.ts";
import { CENTRE, nameInside, WAYS, type Place } from "../../core/town.ts";
import { areaAt, FRONT_ROOM } from "./areas.ts";
import { innerPlaces, waysFrom, waysInWords, waysLine } from "./ways.ts";

/** A larger town is drawn only around the player, so that the map fits a screen. */
const REACH = { across: 2, down: 4 };

/** Places stand on even rows and columns, and paths between them. A cell is a place or a path's stroke. */
type Cells = Map<string, { x: number; y: number; place?: Place; stroke?: string }>;

function strokeOf(across: number, down: number): string {
  return down === 0 ? "-" : across === 0 ? "|" : across === down ? "\\" : "/";
}

/** A place whose spot is taken, or that is up or down a stair or behind a locked door, is left off. */
function layOut(turn: Turn, start: Place): Cells {
  const cells: Cells = new Map([["0 0", { x: 0, y: 0, place: start }]]);
  const drawn = new Set([start.id]);
  // Iterating a map also visits what is added meanwhile, so this spreads outward.
  for (const { x, y, place } of cells.values()) {
    for (const { way, to } of place ? waysFrom(turn, turn.me, place) : []) {
      if (!to || to.owner !== start.owner) continue;
      const [across, down] = WAYS[way].step ?? [0, 0];
      const [path, end] = [
        { x: x + across, y: y + down },
        { x: x + 2 * across, y: y + 2 * down },
      ];
      if (Math.abs(end.x) > 2 * REACH.across || Math.abs(end.y) > 2 * REACH.down) continue;
      const key = `${end.x} ${end.y}`;
      if (!cells.has(key) && !drawn.has(to.id)) {
        cells.set(key, { ...end, place: to });
        drawn.add(to.id);
      }
      if (cells.get(key)?.place?.id === to.id)
        cells.set(`${path.x} ${path.y}`, { ...path, stroke: strokeOf(across, down) });
    }
  }
  return cells;
}

function draw(cells: Cells, here: Place): string[] {
  const all = [...cells.values()];
  const span = (values: number[]) => {
    const least = Math.min(...values);
    return Array.from({ length: Math.max(...values) - least + 1 }, (_, i) => least + i);
  };
  const label = (place: Place) =>
    place.id === here.id ? `[${nameInside(place).toUpperCase()}]` : ` ${nameInside(place)} `;
  const textAt = (x: number, y: number) => {
    const { place, stroke = "" } = cells.get(`${x} ${y}`) ?? {};
    return place ? label(place) : stroke;
  };
  const rows = span(all.map(({ y }) => y));
  const columns = span(all.map(({ x }) => x)).map((x) => ({
    x,
    width: Math.max(1, ...rows.map((y) => stringWidth(textAt(x, y)))),
  }));
  return rows.map((y) => {
    const drawCell = ({ x, width }: (typeof columns)[number]) => {
      const text = textAt(x, y);
      const spare = width - stringWidth(text);
      // A path runs right up to a short name.
      const fill = (side: number, length: number) => (textAt(side, y) === "-" ? "-" : " ").repeat(length);
      return text === "-"
        ? "-".repeat(width)
        : fill(x - 1, Math.floor(spare / 2)) + text + fill(x + 1, Math.ceil(spare / 2));
    };
    return `  ${columns.map(drawCell).join("")}`.trimEnd();
  });
}

const shows = (cells: Cells, { id }: Place) => [...cells.values()].some(({ place }) => place?.id === id);

/** The map from `start` or, if that would leave the player off it, from where they are. */
function layOutWith(turn: Turn, start: Place, here: Place): Cells {
  const whole = layOut(turn, start);
  return shows(whole, here) ? whole : layOut(turn, here);
}

/** The picture, if the player wants one, then `lines`, and then those of `others` that are not in the picture. */
function present(turn: Turn, cells: Cells, lines: readonly string[], others: readonly Place[]): void {
  const { pictures } = turn.account(turn.me);
  const names = others.filter((place) => !(pictures && shows(cells, place))).map(nameInside);
  if (pictures) turn.reply(...draw(cells, placeOf(turn, turn.me)));
  turn.reply(...lines);
  if (names.length > 0) turn.reply(`Further off: ${listed(names)}. Type: go ${names[0]}`);
}

function showHome(turn: Turn, here: Place): void {
  const cells = layOutWith(turn, areaAt(turn, here).town.places.get(FRONT_ROOM) ?? here, here);
  const others = innerPlaces(turn, turn.me).filter(({ id }) => id !== here.id);
  present(turn, cells, [`You are at the ${nameInside(here)}. ${waysLine(turn, turn.me)}`], others);
}

export function showMap(turn: Turn): void {
  const here = placeOf(turn, turn.me);
  if (here.owner !== undefined) return showHome(turn, here);
  const centre = findPlace(turn, CENTRE) ?? here;
  const isOnStreet = turn.blueprint.town.places.has(here.id);
  const cells = isOnStreet ? layOutWith(turn, centre, here) : layOut(turn, centre);
  const isNamed = (place: Place) => place === centre || [...centre.exits.values()].includes(place.id);
  const ways = waysInWords(waysFrom(turn, turn.me, centre));
  const lines = [`You are at the ${nameInside(here)}. From the ${centre.name}, you can go ${ways}.`];
  if (!isNamed(here)) lines.push(waysLine(turn, turn.me).replace("You", "From here, you"));
  const others = [...openPlaces(turn), ...innerPlaces(turn, turn.me)].filter((place) => !isNamed(place));
  present(turn, cells, lines, others);
}
