/** The errands, in the order that they are offered. Together they teach the three games, talk and the works. */
import { hatch } from "../../../../shared/games/farm.ts";
import { newGarden } from "../../../../shared/games/garden.ts";
import { counted } from "../../../../shared/text.ts";
import type { Deed, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { buyableShortfall } from "../../games/farm/farms.ts";
import { allowedNow } from "../../games/farm/market.ts";
import { farmOf } from "../../games/farm/records.ts";
import { GARDENS } from "../../games/garden/records.ts";
import { LAWNS } from "../../games/lawns/records.ts";
import { isAllowed } from "../../commons/switches/switches.ts";
import { CHAT } from "../../commons/talk/voice.ts";
import { nameToType } from "../townsfolk/folk.ts";
import { givable } from "../works/donate.ts";
import { roomFor, siteOf } from "../works/site.ts";

export interface Errand {
  /** What a player's record holds. */
  readonly id: string;
  /** The townsperson who asks. */
  readonly from: string;
  readonly request: string;
  /** What they say once it is done. */
  readonly thanks?: string;
  /** The deeds that do it: a name, or a name and a thing, as in "buy:seed". */
  readonly doneBy: readonly string[];
  /** Whether the player's games show that they know this already. */
  isKnown?(reader: WorldReader, id: number): boolean;
  /** What to type, in order. With none, it cannot be done just now, and is passed over. */
  lines(reader: WorldReader, id: number): readonly string[];
  /** Where to go first. */
  readonly place?: string;
}

export function isDoneBy({ doneBy }: Errand, { name, thing }: Deed): boolean {
  return doneBy.includes(name) || doneBy.includes(`${name}:${thing}`);
}

/** What to type from where the player stands. */
export function stepsOf(reader: WorldReader, id: number, errand: Errand): readonly string[] {
  const { place } = errand;
  return [...(place && placeOf(reader, id).id !== place ? [`go ${place}`] : []), ...errand.lines(reader, id)];
}

function buySeeds(reader: WorldReader, id: number): string[] {
  const { seedPrice } = reader.rules;
  // The first errand is given before the garden has handed a newcomer their money.
  const { zuckerdollars } = reader.find(GARDENS, id) ?? newGarden(reader.rules);
  const affordable = Math.min(5, Math.floor(zuckerdollars / seedPrice));
  return affordable > 0 ? [`buy ${counted(affordable, "seed")}`] : [`deposit $${seedPrice}`, "buy 1 seed"];
}

function hasPlanted(reader: WorldReader, id: number): boolean {
  const { plot, grown } = GARDENS.of(reader, id);
  return plot !== null || grown > 0;
}

function buyFeed(reader: WorldReader, id: number): string[] {
  const farm = farmOf(reader, id);
  return farm && buyableShortfall(reader, farm) > 0 ? ["buy grubs"] : [];
}

function hasFlock(reader: WorldReader, id: number): boolean {
  const books = farmOf(reader, id)?.books;
  return books !== undefined && (books.chickens > 0 || hatch(books.eggs, reader.rules) > 0);
}

function helpOut(reader: WorldReader, id: number): string[] {
  const site = siteOf(reader);
  if (!site) return [];
  // A new farm needs its first eggs more than the town does.
  if (givable(reader, id, site).includes("flowers")) return ["donate flowers"];
  return site.percent === 100 || roomFor(reader, id, site, "shifts") > 0 ? ["build"] : [];
}

export const ERRANDS: readonly Errand[] = [
  {
    id: "seeds",
    from: "seed seller",
    request: "A new face! Come here, petal. Nobody's a stranger with seeds in their pocket.",
    doneBy: ["buy:seed", "plant"],
    isKnown: (reader, id) => GARDENS.of(reader, id).seeds > 0 || hasPlanted(reader, id),
    lines: buySeeds,
  },
  {
    id: "plant",
    from: "seed seller",
    request: "Now pop them in the ground. They do so much better there.",
    thanks: "Lovely. The flowers come by themselves, so don't stand over them.",
    doneBy: ["plant"],
    isKnown: hasPlanted,
    lines: (reader, id) => [...(GARDENS.of(reader, id).seeds > 0 ? [] : buySeeds(reader, id)), "plant"],
  },
  {
    id: "look",
    from: "seed seller",
    request: "Would you check on my scarecrow? He's been very quiet.",
    thanks: "Oh, good. You can look at anything here, you know. It all likes the attention.",
    doneBy: ["look"],
    lines: () => ["look at the scarecrow"],
    place: "garden",
  },
  {
    id: "landlord",
    from: "landlord",
    request: "You there. You look solvent. A word, at the coop.",
    doneBy: ["talk to:landlord", "ask:landlord"],
    lines: (reader) => [`talk to ${nameToType(reader, "landlord")}`],
    place: "coop",
  },
  {
    id: "farm",
    from: "landlord",
    request: "Sign here. The game is to outlast my rent. Nobody has, but do try.",
    thanks: "A pleasure. For me. Each game has its own purse, and here your prompt shows the farm's.",
    doneBy: ["open farm"],
    isKnown: hasFlock,
    lines: () => ["farm start"],
  },
  {
    id: "grubs",
    from: "grub merchant",
    request: "That hen'll want feeding. Every day, or she's sold. I'll fetch the lads.",
    thanks: "Goodbye, Colin.",
    doneBy: ["buy:grub"],
    lines: (reader, id) => (farmOf(reader, id) ? buyFeed(reader, id) : ["farm start", "buy grubs"]),
  },
  {
    id: "mow",
    from: "tool dealer",
    request: "Chief! Over here! Want a career in lawns? Got teeth? You're hired!",
    thanks: "A natural! Once a day, every day!",
    doneBy: ["mow"],
    isKnown(reader, id) {
      const { daysWorked, mowedOn } = LAWNS.of(reader, id);
      return daysWorked > 0 || mowedOn === reader.clock.dawns;
    },
    lines: () => ["mow"],
    place: "lawns",
  },
  {
    id: "tools",
    from: "tool dealer",
    request: "Now ask me what beats teeth! Go on! Ask me!",
    doneBy: ["ask:tool dealer", "talk to:tool dealer"],
    lines: () => ["ask tool dealer about tools"],
    place: "lawns",
  },
  {
    id: "sleep",
    from: "landlord",
    request: "That is a day's work. Go to bed. Night falls once everybody has, and I am owed.",
    doneBy: ["sleep"],
    lines: (reader, id) => [...buyFeed(reader, id), "sleep"],
  },
  {
    id: "eggs",
    from: "grub merchant",
    request: "It's eggs that pay the rent. You'd better learn how they're sold.",
    doneBy: ["sell:egg", "ask:grub merchant"],
    // A first dozen takes two nights and an open market, and no errand should wait for those.
    lines(reader, id) {
      const farm = farmOf(reader, id);
      const canSell = farm && allowedNow(reader, farm).dozens > 0;
      return canSell ? ["sell eggs"] : ["ask grub merchant about eggs"];
    },
    place: "market",
  },
  {
    id: "hello",
    from: "mayor",
    request: "Citizen! It is the custom to address the square. The pigeons count as a quorum.",
    thanks: "Stirring. Say reaches one place, chat the whole town, and wave needs no words.",
    doneBy: ["talk", "social"],
    lines: (reader, id) => (reader.account(id).muted || !isAllowed(reader, CHAT) ? [] : ["say hello"]),
    place: "square",
  },
  {
    id: "works",
    from: "mayor",
    request: "Now, the town builds things together. I have made the speech; the rest is detail.",
    doneBy: ["works", "donate", "build"],
    lines: () => ["works"],
  },
  {
    id: "help out",
    from: "mayor",
    request: "Everybody may give a little each day, and their name goes on the plaque. Under mine.",
    thanks: "Splendid. Bring friends: it goes faster, and it takes three to raise a roof.",
    doneBy: ["donate", "build"],
    lines: helpOut,
    place: "square",
  },
];
