/** The ribbons, and the deed that earns each. */
import type { Deed, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { nameFor } from "../../commons/places/nouns.ts";

export interface Ribbon {
  /** What a player's record holds, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly how: string;
  /** What is said as it is pinned on. */
  readonly remark: string;
  readonly deed: string;
  /** Whether this deed counts. Without it, every one does. */
  counts?(deed: Deed): boolean;
  /** For a ribbon that takes several deeds: how many, and what makes one differ from another. */
  readonly different?: { readonly needed: number; keyOf(deed: Deed, reader: WorldReader): string | undefined };
  /** The game that it belongs to, which a round may close. */
  readonly game?: string;
  /** It is not given for a run under rules kinder than the standard ones. */
  readonly needsStandardRun?: true;
  readonly makesNews?: true;
}

export const playerKey = (id: number) => `player ${id}`;

const otherKey = ({ other }: Deed) => (other === undefined ? undefined : playerKey(other));
const atLeast =
  (least: number) =>
  ({ count = 0 }: Deed) =>
    count >= least;

/** A thing's first name in the town's files. What was typed is not kept, since it may be somebody's name. */
function thingLookedAt({ player, thing = "" }: Deed, reader: WorldReader): string | undefined {
  const { things } = placeOf(reader, player);
  const sight = things.get(nameFor(thing, things.keys()) ?? "");
  return [...things].find(([, text]) => text === sight)?.[0];
}

const SKILL: Ribbon[] = [
  {
    id: "harvest",
    name: "Green Thumb",
    how: "Bring in a harvest",
    remark: "It should wash off.",
    deed: "harvest",
    game: "garden",
  },
  {
    id: "harvests",
    name: "Hardy Perennial",
    how: "Harvest on 10 different days",
    remark: "The bees know you by name.",
    deed: "harvest",
    game: "garden",
    different: { needed: 10, keyOf: (_deed, reader) => `day ${reader.clock.dawns}` },
  },
  {
    id: "farm 50",
    name: "Old Hand",
    how: "Keep a farm past 50 days",
    remark: "The landlord has learned to spell your name.",
    deed: "farm night",
    counts: atLeast(50),
    game: "farm",
    needsStandardRun: true,
    makesNews: true,
  },
  {
    id: "farm 90",
    name: "Landlord's Despair",
    how: "Keep a farm past 90 days",
    remark: "He has had to buy a wider rent book.",
    deed: "farm night",
    counts: atLeast(90),
    game: "farm",
    needsStandardRun: true,
    makesNews: true,
  },
  {
    id: "lawns",
    name: "Lawn Ranger",
    how: "Win Landscaper",
    remark: "And to think that you started with your teeth.",
    deed: "win lawns",
    game: "lawns",
    needsStandardRun: true,
  },
  {
    id: "lawns 15",
    name: "A Cut Above",
    how: "Win Landscaper in 15 days or fewer",
    remark: "The grass never saw you coming.",
    deed: "win lawns",
    counts: ({ count = Infinity }) => count <= 15,
    game: "lawns",
    needsStandardRun: true,
    makesNews: true,
  },
];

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
    id: "fertilize",
    name: "Good Neighbour",
    how: "Help a crop along: fertilize NAME",
    remark: "It is pinned on at arm's length.",
    deed: "fertilize",
    counts: ({ other }) => other !== undefined,
    game: "garden",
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
    counts: atLeast(3),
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
    id: "name hen",
    name: "First-Name Terms",
    how: "Name a hen: name chicken NAME",
    remark: "She has a name for you, too.",
    deed: "name hen",
    game: "farm",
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
  {
    id: "bankrupt",
    name: "Valuable Lesson",
    how: "Go bankrupt",
    remark: "The landlord cannot take this one.",
    deed: "bankrupt",
    game: "farm",
  },
];

export const GROUPS = { Skill: SKILL, Neighbourliness: NEIGHBOURLINESS, Curiosity: CURIOSITY };

export const RIBBONS: readonly Ribbon[] = Object.values(GROUPS).flat();
