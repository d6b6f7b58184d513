/** The map, drawn from the town's exits. */
import stringWidth from "string-width";
import { listed } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { exitsOf, findPlace, openPlaces, placeOf } from "../../core/places.ts";
import { CENTRE, WAYS, type Place } from "../../core/town.ts";
import { waysOut } from "./look.ts";

/** A larger town is drawn only around the player, so that the map fits a screen. */
const REACH = { across: 2, down: 4 };

/** Places stand on even rows and columns, and paths between them. A cell is a place or a path's stroke. */
type Cells = Map<string, { x: number; y: number; place?: Place; stroke?: string }>;

function strokeOf(across: number, down: number): string {
  return down === 0 ? "-" : across === 0 ? "|" : across === down ? "\\" : "/";
}

/** A place whose spot is taken, or that is up or down a stair, is left off. */
function layOut(reader: WorldReader, start: Place): Cells {
  const cells: Cells = new Map([["0 0", { x: 0, y: 0, place: start }]]);
  const drawn = new Set([start.id]);
  // Iterating a map also visits what is added meanwhile, so this spreads outward.
  for (const { x, y, place } of cells.values()) {
    for (const { way, to } of place ? exitsOf(reader, place) : []) {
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
  const label = ({ id, name }: Place) => (id === here.id ? `[${name.toUpperCase()}]` : ` ${name} `);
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

export function showMap(turn: Turn): void {
  const here = placeOf(turn, turn.me);
  const centre = findPlace(turn, CENTRE) ?? here;
  const shows = (cells: Cells, { id }: Place) => [...cells.values()].some(({ place }) => place?.id === id);
  const whole = layOut(turn, centre);
  const isOnStreet = turn.blueprint.town.places.has(here.id);
  const cells = shows(whole, here) || !isOnStreet ? whole : layOut(turn, here);
  const { pictures } = turn.account(turn.me);
  if (pictures) turn.reply(...draw(cells, here));
  turn.reply(`You are at the ${here.name}. From the ${centre.name}, you can go ${waysOut(turn, centre)}.`);
  if (![...centre.exits.values()].includes(here.id) && here !== centre)
    turn.reply(`From here, you can go ${waysOut(turn, here)}.`);
  const isNamed = (place: Place) => place === centre || [...centre.exits.values()].includes(place.id);
  const others = openPlaces(turn).filter((place) => !isNamed(place) && !(pictures && shows(cells, place)));
  if (others.length > 0)
    turn.reply(`Further off: ${listed(others.map(({ name }) => name))}. Type: go ${others[0]?.name}`);
}
