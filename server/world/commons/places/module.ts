/** Looking about, and walking. */
import type { Module } from "../../core/module.ts";
import { openPlaces, OWN_WAYS, placeOf } from "../../core/places.ts";
import { CENTRE, nameInside } from "../../core/town.ts";
import { followWithVerb, MEANINGS, REWORDINGS } from "../typing/rewordings.ts";
import { builtIn, isIndoors } from "./areas.ts";
import { belongingNames } from "./belongings.ts";
import { furnished, look } from "./look.ts";
import { showMap } from "./map.ts";
import { CAME_FROM, go, goBack, placeAsLine, walkingCommands, wayMeant, wayOutMeant, where } from "./walk.ts";
import { innerPlaces, waysLine, waysOf } from "./ways.ts";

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
      run(turn, input) {
        look(turn, input);
        if (input.words.length > 0) followWithVerb(turn, input.line);
      },
    },
    { name: "map", help: "See the town, or the home that you are in", topic: "town", run: showMap },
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
    { name: "exits", help: "See the ways out of this place", run: (turn) => turn.reply(waysLine(turn, turn.me)) },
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
  adds: [REWORDINGS.add(placeAsLine), MEANINGS.add(wayMeant, wayOutMeant), OWN_WAYS.add(waysOf)],
  phrases: { "find|locate WORDS": "where WORDS" },
  choices: {
    PLACE: (reader, id) => [...openPlaces(reader), ...innerPlaces(reader, id)].map(nameInside),
    THING: (reader, id) => [...furnished(reader, placeOf(reader, id)).things.keys(), ...belongingNames(reader)],
  },
  on: { leave: (turn) => void turn.recall(CAME_FROM).delete(turn.me) },
  moves(reader, id) {
    const here = placeOf(reader, id);
    const [ways, leads] = [waysOf(reader, id), isIndoors(here)];
    const exits = ways.map(({ way, to }) => ({
      label: to ? `To the ${nameInside(to)}` : `Try the door ${way}`,
      line: way,
      group: "exit" as const,
      ...(to?.innerName !== undefined && builtIn(reader, to)),
      leads,
    }));
    const isDeep = here.innerName !== undefined && !ways.some(({ to }) => to?.id === CENTRE);
    const out = { label: `Leave for the ${CENTRE}`, line: `go ${CENTRE}`, group: "exit" as const, leads };
    return [{ label: "Look", line: "look", leads }, ...exits, ...(isDeep ? [out] : [])];
  },
};
