/** The town's own errands, which teach talk and the works. Each game adds its own. */
import type { Deed, WorldReader, Memory } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { inOrder } from "../../core/slot.ts";
import { ERRANDS, type Errand } from "../../commons/slots/townsfolk.ts";
import { isAllowed } from "../../commons/switches/switches.ts";
import { CHAT } from "../../commons/switches/chat.ts";
import { givable } from "../works/donate.ts";
import { roomFor, siteOf } from "../works/site.ts";

export const ALL_ERRANDS: Memory<readonly Errand[]> = ({ blueprint }) => inOrder(blueprint.all(ERRANDS));

export function isDoneBy({ doneBy }: Errand, { name, thing }: Deed): boolean {
  return doneBy.includes(name) || doneBy.includes(`${name}:${thing}`);
}

/** What to type from where the player stands. */
export function stepsOf(reader: WorldReader, id: number, errand: Errand): readonly string[] {
  const { place } = errand;
  return [...(place && placeOf(reader, id).id !== place ? [`go ${place}`] : []), ...errand.lines(reader, id)];
}

function helpOut(reader: WorldReader, id: number): string[] {
  const site = siteOf(reader);
  if (!site) return [];
  // A new farm needs its first eggs more than the town does.
  if (givable(reader, id, site).includes("flowers")) return ["donate flowers"];
  return site.percent === 100 || roomFor(reader, id, site, "shifts") > 0 ? ["build"] : [];
}

export const TOWN_ERRANDS = ERRANDS.add(
  {
    id: "hello",
    order: 110,
    from: "mayor",
    request: "Citizen! It is the custom to address the square. The pigeons count as a quorum.",
    thanks: "Stirring. Say reaches one place, chat the whole town, and wave needs no words.",
    doneBy: ["talk", "social"],
    lines: (reader, id) => (reader.account(id).muted || !isAllowed(reader, CHAT) ? [] : ["say hello"]),
    place: "square",
  },
  {
    id: "works",
    order: 120,
    from: "mayor",
    request: "Now, the town builds things together. I have made the speech; the rest is detail.",
    doneBy: ["works", "donate", "build"],
    lines: () => ["works"],
  },
  {
    id: "help out",
    order: 130,
    from: "mayor",
    request: "Everybody may give a little each day, and their name goes on the plaque. Under mine.",
    thanks: "Splendid. Bring friends: it goes faster, and it takes three to raise a roof.",
    doneBy: ["donate", "build"],
    lines: helpOut,
    place: "square",
  },
);
