/** Looking about, and walking. */
import type { Module } from "../../core/module.ts";
import { exitsOf, placeOf } from "../../core/places.ts";
import { REWORDINGS } from "../typing/rewordings.ts";
import { belongingNames } from "./belongings.ts";
import { furnished, look, waysOut } from "./look.ts";
import { showMap } from "./map.ts";
import { CAME_FROM, go, goBack, placeAsLine, walkingCommands, where } from "./walk.ts";

export const places: Module = {
  name: "places",
  topic: "walking",
  title: "Walking",
  commands: (setup) => [
    {
      name: "look",
      aliases: ["l", "examine", "x", "read"],
      usage: ["look", "look THING", "look at THING"],
      help: "See where you are and who is there, or look at one thing",
      details: ["Try whatever a description mentions. Your own plot, flock and tools can be seen from anywhere."],
      topic: "town",
      run: look,
    },
    { name: "map", help: "See the town", topic: "town", run: showMap },
    {
      name: "go",
      usage: ["go PLACE"],
      help: "Go to a place. Its name alone works too, as do north, east, south and west",
      details: [
        "Game commands work from anywhere. Your place decides who hears you, and which purse the prompt shows.",
      ],
      topic: "town",
      run: (turn, { words }) => go(turn, words),
    },
    {
      name: "exits",
      help: "See the ways out of this place",
      run: (turn) => turn.reply(`You can go ${waysOut(turn, placeOf(turn, turn.me))}.`),
    },
    { name: "back", help: "Go back to where you just were", run: goBack },
    {
      name: "where",
      aliases: ["whereami"],
      usage: ["where am i", "where is NAME"],
      help: "See where you are, or where to find somebody or something",
      run: where,
    },
    ...walkingCommands(setup),
  ],
  adds: [REWORDINGS.add(placeAsLine)],
  phrases: { "find|locate WORDS": "where WORDS" },
  choices: {
    THING: (reader, id) => [...furnished(reader, placeOf(reader, id)).things.keys(), ...belongingNames(reader)],
  },
  on: { leave: (turn) => void turn.recall(CAME_FROM).delete(turn.me) },
  moves: (reader, id) => [
    { label: "Look", line: "look" },
    ...exitsOf(reader, placeOf(reader, id)).map(({ way, to }) => ({ label: `To the ${to.name}`, line: way })),
  ],
};
