/** The parts of town files that do something: items, verbs, quests and scripts. Doors are part of walking. */
import { capitalized } from "../../../../shared/text.ts";
import type { Module, OfferedMove, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import type { Verb } from "../../core/town.ts";
import { statusLines } from "../../core/view.ts";
import { notify } from "../news/mail.ts";
import { areaAt, builtIn, isIndoors, THE_TOWN } from "../places/areas.ts";
import { SIGHTS } from "../places/look.ts";
import { BY_BUILDER, PUZZLERS } from "../places/progress.ts";
import { ITEMS, QUESTS } from "../town-files/sections.ts";
import { MEANINGS } from "../typing/rewordings.ts";
import { carriedBy, carryingLines, drop, lookAtItem, lyingHere, lyingLines, take } from "./items.ts";
import { quests } from "./quests.ts";
import { SCRIPT } from "./scripts.ts";
import { settle, settled } from "./settle.ts";
import { lineFor, meaningAtHand, targetsAtHand, use, verbNames } from "./verbs.ts";

/** In the town's open places most verbs are only for fun, and would crowd out the games' buttons. */
function moves(reader: WorldReader, id: number): OfferedMove[] {
  const place = placeOf(reader, id);
  const lying = lyingHere(reader, id).map(({ name }) => ({
    label: `Take the ${name}`,
    line: `take ${name}`,
    group: "item" as const,
  }));
  const isBuilt = isIndoors(place);
  const targets = targetsAtHand(reader, id).filter(({ use: each }, i, all) => each !== all[i - 1]?.use);
  const verbs = targets.flatMap(({ name, use: each }) =>
    verbNames(each)
      .filter((word) => isBuilt || doesMoreThanSay(each.verbs.get(word)))
      .map((word) => ({
        label: capitalized(`${word}: ${name}`),
        line: lineFor(reader, id, word, name),
        group: "verb" as const,
      })),
  );
  const scripted = targets
    .filter(({ use: each }) => isBuilt && each.script !== undefined)
    .map(({ name }) => ({ label: `Use: ${name}`, line: `use ${name}`, group: "verb" as const }));
  const things = isBuilt ? [...place.things].filter(([, text], i, all) => text !== all[i - 1]?.[1]) : [];
  const carried = carriedBy(reader, id).filter(({ area }) => area.owner === (place.owner ?? THE_TOWN));
  const atHand = [
    ...lying,
    ...verbs,
    ...scripted,
    ...things.map(([name]) => ({ label: `Look at the ${name}`, line: `look ${name}`, group: "thing" as const })),
    ...carried.map(({ name }) => ({ label: `Look at your ${name}`, line: `look ${name}`, group: "item" as const })),
  ];
  const hasQuests = isBuilt && areaAt(reader, place).town.section(QUESTS).size > 0;
  return [
    ...atHand.map((move) => ({ ...move, ...builtIn(reader, place) })),
    ...(hasQuests ? [{ label: "Hint", line: "quests", leads: true }] : []),
  ];
}

function doesMoreThanSay(verb: Verb | undefined): boolean {
  return (
    verb !== undefined &&
    (verb.go !== undefined || [verb.needs, verb.give, verb.take, verb.set].some(({ length }) => length > 0))
  );
}

function erase(turn: Turn, builder: number): void {
  for (const id of turn.indexed(BY_BUILDER, builder)) {
    const { areas, trophies } = PUZZLERS.of(turn, id);
    const isOthers = ({ owner }: { owner: number }) => owner !== builder;
    if (
      areas.some(({ owner, carried, quests: begun }) => owner === builder && carried.length + begun.length > 0) &&
      id !== builder
    ) {
      notify(turn, id, "notice", ["A home that you visited is to let, and what you had from it is gone."]);
    }
    PUZZLERS.update(turn, id, { areas: areas.filter(isOthers), trophies: trophies.filter(isOthers) });
  }
}

/** They yield, since a mod or a town file from before them may have taken their names. */
export const puzzles: Module = {
  name: "puzzles",
  title: "Items and quests",
  records: { player: PUZZLERS },
  sections: [ITEMS, QUESTS],
  tasks: [SCRIPT],
  commands: [
    {
      name: "take",
      usage: ["take ITEM", "take all"],
      help: "Pick up an item",
      details: ["Everybody finds their own copy, so you spoil nothing for others."],
      yields: true,
      run: (turn, { text }) => take(turn, text),
    },
    {
      name: "drop",
      usage: ["drop ITEM"],
      help: "Put down an item",
      yields: true,
      run: (turn, { text }) => drop(turn, text),
    },
    {
      name: "use",
      usage: ["use THING", "use ITEM on THING", "use THING to VERB"],
      help: "Do what a thing is for. Its own verbs work too, as in: pull lever",
      details: ["A door opens by itself for whoever has its key. To hand an item over, type: give ITEM to NAME"],
      yields: true,
      run: (turn, { text }) => use(turn, text),
    },
    {
      name: "inventory",
      aliases: ["i"],
      help: "See what you are carrying, and all of your games",
      run: (turn) => turn.reply(...statusLines(turn, turn.me, true), ...carryingLines(turn, turn.me)),
    },
    {
      name: "quests",
      aliases: ["quest"],
      usage: ["quests", "quests restart"],
      help: "See the quests here and those you are on, each with a hint",
      details: [
        "Each ends with a trophy for your wall. To play the town's puzzles or a home's afresh, go there and type: quests restart",
      ],
      destroys: (_reader, _id, words) => words.includes("restart"),
      run: (turn, { words }) => quests(turn, words),
    },
  ],
  phrases: { "get|grab|pick|pick_up|pickup|fetch|collect WORDS": "take WORDS", "put_down|discard WORDS": "drop WORDS" },
  choices: {
    ITEM: (reader, id, [command]) => (command === "take" ? lyingHere : carriedBy)(reader, id).map(({ name }) => name),
  },
  glossary: { doors: () => ["A door opens by itself for whoever has its key. You can always leave. Type: go square"] },
  look(turn, place) {
    const hasQuests =
      place.owner !== undefined && place.innerName === undefined && areaAt(turn, place).town.section(QUESTS).size > 0;
    return { lines: [...lyingLines(turn), ...(hasQuests ? ["There is a quest here. Type: quests"] : [])] };
  },
  moves,
  on: { arrive: (turn, { missed }) => void missed.push(...settled(turn, turn.me)), erase },
  onDeed: { rebuild: (turn) => settle(turn, turn.presence.ids(), THE_TOWN) },
  adds: [SIGHTS.add(lookAtItem), MEANINGS.add(meaningAtHand)],
};
