/** The errands that teach the farm, and the ribbons to aim for afterwards. */
import { WEEKDAYS } from "../../../../shared/calendar.ts";
import { eggDemand, isOver } from "../../../../shared/games/farm.ts";
import type { WorldReader } from "../../core/module.ts";
import { RIBBONS, type Standard } from "../../commons/slots/ribbons.ts";
import { ERRANDS, nameToType } from "../../commons/slots/townsfolk.ts";
import { buyableShortfall } from "./farms.ts";
import { allowedNow } from "./market.ts";
import { farmOf } from "./records.ts";

function buyFeed(reader: WorldReader, id: number): string[] {
  const farm = farmOf(reader, id);
  return farm && buyableShortfall(reader, farm) > 0 ? ["buy grubs"] : [];
}

function hasFlock(reader: WorldReader, id: number): boolean {
  const books = farmOf(reader, id)?.books;
  return books !== undefined && !isOver(books, reader.rules);
}

export const FARM_ERRANDS = ERRANDS.add(
  {
    id: "landlord",
    order: 40,
    from: "landlord",
    request: "You there. You look solvent. A word, at the coop.",
    doneBy: ["talk to:landlord", "ask:landlord"],
    lines: (reader) => [`talk to ${nameToType(reader, "landlord")}`],
    place: "coop",
  },
  {
    id: "farm",
    order: 50,
    from: "landlord",
    request: "Sign here. The game is to outlast my rent. Nobody has, but do try.",
    thanks: "A pleasure. For me. Each game has its own purse, and here your prompt shows the farm's.",
    doneBy: ["open farm"],
    isKnown: hasFlock,
    lines: () => ["farm start"],
  },
  {
    id: "grubs",
    order: 60,
    from: "grub merchant",
    request: "That hen'll want feeding. Every day, or she's sold. I'll fetch the lads.",
    thanks: "Goodbye, Colin.",
    doneBy: ["buy:grub"],
    lines: (reader, id) => (farmOf(reader, id) ? buyFeed(reader, id) : ["farm start", "buy grubs"]),
  },
  {
    id: "sleep",
    order: 90,
    from: "landlord",
    request:
      "That is a day's work. See to tonight's feed, and go to bed. Night falls once everybody has, and I am owed.",
    doneBy: ["sleep"],
    lines: (reader, id) => [...buyFeed(reader, id), "sleep"],
  },
  {
    id: "eggs",
    order: 100,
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
);

const STANDARD: Standard = {
  game: "farm",
  deed: "farm night",
  dayOf: ({ count = 1 }) => count,
  kindness: (rules) => [
    rules.startBalanceCents,
    rules.startChickens,
    rules.startEggs,
    rules.startGrubs,
    rules.dailyGrubs,
    rules.dozenCents,
    rules.chickenCents,
    rules.bestLayerEggs,
    rules.hatchPercent,
    ...WEEKDAYS.map((weekday) => eggDemand(weekday, rules)),
    -rules.startRentCents,
    -rules.rentRisePercent,
    -rules.grubCents,
    -rules.feedGrubs,
  ],
};

export const FARM_RIBBONS = RIBBONS.add(
  {
    id: "farm 50",
    name: "Old Hand",
    how: "Keep a farm past 50 days",
    remark: "The landlord has learned to spell your name.",
    deed: "farm night",
    counts: ({ count = 0 }) => count >= 50,
    standard: STANDARD,
    makesNews: true,
  },
  {
    id: "farm 90",
    name: "Landlord's Despair",
    how: "Keep a farm past 90 days",
    remark: "He has had to buy a wider rent book.",
    deed: "farm night",
    counts: ({ count = 0 }) => count >= 90,
    standard: STANDARD,
    makesNews: true,
  },
  {
    id: "name hen",
    name: "First-Name Terms",
    group: "Curiosity",
    order: 105,
    how: "Name a hen: name chicken NAME",
    remark: "She has a name for you, too.",
    deed: "name hen",
  },
  {
    id: "bankrupt",
    name: "Valuable Lesson",
    group: "Curiosity",
    order: 135,
    how: "Go bankrupt",
    remark: "The landlord cannot take this one.",
    deed: "bankrupt",
  },
);
