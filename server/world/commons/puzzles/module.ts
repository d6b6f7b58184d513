/** The parts of town files that do something: items, verbs, quests and scripts. Doors are part of walking. */
import type { Module, Turn } from "../../core/module.ts";
import { statusLines } from "../../core/view.ts";
import { notify } from "../news/mail.ts";
import { areaAt, THE_TOWN } from "../places/areas.ts";
import { SIGHTS } from "../places/look.ts";
import { BY_BUILDER, PUZZLERS } from "../places/progress.ts";
import { ITEMS, QUESTS } from "../town-files/sections.ts";
import { MEANINGS } from "../typing/rewordings.ts";
import { forgetLook, movesAtHand, noteLook } from "./buttons.ts";
import { carriedBy, carryingLines, drop, lookAtItem, lyingHere, lyingLines, take } from "./items.ts";
import { quests } from "./quests.ts";
import { SCRIPT } from "./scripts.ts";
import { settle, settled } from "./settle.ts";
import { meaningAtHand, use } from "./verbs.ts";

function erase(turn: Turn, builder: number): void {
  for (const id of turn.indexed(BY_BUILDER, builder)) {
    const { areas, trophies } = PUZZLERS.of(turn, id);
    const isOthers = ({ owner }: { owner: number }) => owner !== builder;
    const hadSome = areas.some(
      ({ owner, carried, quests: begun }) => owner === builder && carried.length + begun.length > 0,
    );
    if (hadSome && id !== builder) {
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
  moves: movesAtHand,
  on: { arrive: (turn, { missed }) => void missed.push(...settled(turn, turn.me)), leave: forgetLook, erase },
  onDeed: { look: noteLook, go: forgetLook, rebuild: (turn) => settle(turn, turn.presence.ids(), THE_TOWN) },
  adds: [SIGHTS.add(lookAtItem), MEANINGS.add(meaningAtHand)],
};
