/** The town's own ribbons, and the deed that earns each. Each game adds its own. */
import type { Deed, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { nameFor } from "../../commons/places/nouns.ts";
import { RIBBONS, type Ribbon } from "../../commons/slots/ribbons.ts";

export const playerKey = (id: number) => `player ${id}`;

const otherKey = ({ other }: Deed) => (other === undefined ? undefined : playerKey(other));
/** A thing's first name in the town's files. What was typed is not kept, since it may be somebody's name. */
function thingLookedAt({ player, thing = "" }: Deed, reader: WorldReader): string | undefined {
  const { things } = placeOf(reader, player);
  const sight = things.get(nameFor(thing, things.keys()) ?? "");
  return [...things].find(([, text]) => text === sight)?.[0];
}

const NEIGHBOURLINESS: Ribbon[] = [
  {
    id: "socials",
    name: "Friendly Face",
    how: "Wave or smile at 3 players",
    remark: "People have started waving first.",
    deed: "social",
    different: { needed: 3, keyOf: otherKey },
  },
  {
    id: "note",
    name: "Pen Pal",
    how: "Leave a note: note NAME TEXT",
    remark: "It comes with its own pin.",
    deed: "note",
  },
  {
    id: "visits",
    name: "Just Passing",
    how: "Call at 3 homes: visit NAME",
    remark: "You have seen how the others live.",
    deed: "visit",
    different: { needed: 3, keyOf: otherKey },
  },
  {
    id: "work",
    name: "Barn Raiser",
    how: "Help to finish one of the works",
    remark: "You can point at it and say: that bit.",
    deed: "raise work",
  },
  {
    id: "posse",
    name: "Posse",
    how: "Corner the runaway hen, 3 of you",
    remark: "It took only three of you to outwit a hen.",
    deed: "catch hen",
    counts: ({ count = 0 }) => count >= 3,
  },
];

const CURIOSITY: Ribbon[] = [
  {
    id: "errands",
    name: "Local",
    how: "Finish your errands",
    remark: "You may give directions and complain about the rent.",
    deed: "errands done",
  },
  {
    id: "places",
    name: "Wanderer",
    how: "Walk to 5 places",
    remark: "Your boots have been everywhere, and brought some back.",
    deed: "go",
    different: { needed: 5, keyOf: ({ thing = "" }, { blueprint }) => blueprint.town.places.get(thing)?.id },
  },
  {
    id: "things",
    name: "Nosy Parker",
    how: "Look closely at 10 things",
    remark: "You look at it closely.",
    deed: "look",
    different: { needed: 10, keyOf: thingLookedAt },
  },
  {
    id: "townsfolk",
    name: "Gossip",
    how: "Talk to 5 of the townsfolk",
    remark: "You did not hear it from us.",
    deed: "talk to",
    different: { needed: 5, keyOf: ({ thing }) => thing },
  },
  {
    id: "home",
    name: "House Proud",
    how: "Furnish your room: describe home TEXT",
    remark: "It goes with the curtains.",
    deed: "describe",
    counts: ({ thing }) => thing === "home",
  },
  {
    id: "catch hen",
    name: "Hen Wrangler",
    how: "Help to catch the runaway hen",
    remark: "She would like you to know that she let you.",
    deed: "catch hen",
  },
  {
    id: "fair",
    name: "Mind Reader",
    how: "Win the guessing at the weekend fair",
    remark: "You knew that they knew that you knew.",
    deed: "win fair",
  },
  {
    id: "alias",
    name: "Labour Saver",
    how: "Make a shortcut: help alias",
    remark: "This is how programmers start.",
    deed: "alias",
  },
];

export const TOWN_RIBBONS = RIBBONS.add(
  ...[
    ...NEIGHBOURLINESS.map((ribbon) => ({ ...ribbon, group: "Neighbourliness" })),
    ...CURIOSITY.map((ribbon) => ({ ...ribbon, group: "Curiosity" })),
  ].map((ribbon, i) => ({ ...ribbon, order: 10 * (i + 1) })),
);
