/** Looking about, and walking. */
import type { Module } from "../../core/module.ts";
import { exitsOf, placeOf } from "../../core/places.ts";
import { look } from "./look.ts";
import { showMap } from "./map.ts";
import { go, walkingCommands } from "./walk.ts";

export const places: Module = {
  name: "places",
  topic: "walking",
  title: "Walking",
  commands: (setup) => [
    {
      name: "look",
      aliases: ["l"],
      usage: ["look", "look THING"],
      help: "See where you are and who is there, or look at one thing",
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
    ...walkingCommands(setup),
  ],
  moves: (reader, id) => [
    { label: "Look", line: "look" },
    ...exitsOf(reader, placeOf(reader, id)).map(({ way, to }) => ({ label: `To the ${to.name}`, line: way })),
  ],
};
