/** Building from inside the game: a player's home.yaml, and a teacher's town.yaml. */
import type { ProgramFault, SavedFile } from "../../../../shared/protocol.ts";
import { counted } from "../../../../shared/text.ts";
import type { Deed, Module, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { WAY_NAMES } from "../../core/town.ts";
import { FILE_CHECKS, FILE_STARTERS, fileOf } from "../../commons/files/files.ts";
import { BUILT_HOMES, THE_TOWN } from "../../commons/places/areas.ts";
import { settle, settleVisitors } from "../../commons/puzzles/settle.ts";
import { isAllowed, SWITCHES } from "../../commons/switches/switches.ts";
import { WRITINGS, type Writings } from "../../commons/talk/public-text.ts";
import { homeId, ownerOf } from "../homes/home.ts";
import { builtHome, HOW_TO_GROW, isBuiltFrom, isShown, MOST_ROOMS, READINGS, roomsAllowed } from "./houses.ts";
import { BUILDING_JOBS } from "./jobs.ts";
import { blankHouses } from "./names.ts";
import { placeIdsOf, putUpHome, takeDownHome, whyNotBuilding } from "./put-up.ts";
import { ADMIRATIONS, BUILDING, HOME_FILE, HOUSES, TOWN_FILE } from "./records.ts";
import { describe, dig, make } from "./shortcuts.ts";
import { EXAMPLE, starterOf } from "./starters.ts";
import { dropNews } from "./talk.ts";
import { admire, endTour, tour, tourMoves } from "./tour.ts";
import { addedBy, leftOutLines, putUpTown, takeDownTown } from "./town-file.ts";

/** Only a builder's own save puts anything up. */
function checkFile(turn: Turn, id: number, file: SavedFile): ProgramFault[] | undefined {
  const name = file.name.toLowerCase();
  if (turn.actor !== id) return undefined;
  if (/^(home|town)\.yml$/.test(name))
    return [{ file: file.name, sentence: `The town reads only ${name.replace("yml", "yaml")}, with an a.` }];
  return name === HOME_FILE ? putUpHome(turn, id, file) : name === TOWN_FILE ? putUpTown(turn, id, file) : undefined;
}

/** A file that could not go up when it was saved may now, as after a new ribbon. If not, its builder is reminded why. */
function comeHome(turn: Turn, { player, thing }: Deed): void {
  const file = thing === homeId(player) ? fileOf(turn, player, HOME_FILE) : undefined;
  if (!file || isBuiltFrom(turn, player, file.text)) return;
  const [fault] = putUpHome(turn, player, file);
  if (file.text !== "" && isBuiltFrom(turn, player, file.text))
    turn.reply(`Your ${HOME_FILE} has now gone up. Type: look`);
  else if (fault)
    turn.reply(`Your latest ${HOME_FILE} is not up. ${fault.line ? `Line ${fault.line}: ` : ""}${fault.sentence}`);
}

const BUILT_WRITINGS: Writings = {
  describe: { usage: ["describe here TEXT", "describe THING TEXT"], run: describe },
  list(reader, author) {
    const files = [HOUSES.of(reader, author).text && HOME_FILE, addedBy(reader, author) && TOWN_FILE];
    return files.flatMap((file) =>
      file ? `All that their ${file} has built. To read it, type: show ${reader.name(author)} ${file}` : [],
    );
  },
  takeDown(turn, author) {
    if (HOUSES.of(turn, author).text !== "") takeDownHome(turn, author, fileOf(turn, author, HOME_FILE)?.version);
    takeDownTown(turn, author);
  },
};

function showOut(turn: Turn, { other }: Deed): void {
  if (other !== undefined) settleVisitors(turn, other, placeIdsOf(builtHome(turn, other)));
}

function roomsLine(reader: WorldReader, id: number): string {
  const [allowed, { rooms }] = [roomsAllowed(reader, id), HOUSES.of(reader, id).size];
  const more = allowed === Infinity ? "any number of rooms" : counted(allowed - rooms, "more room");
  if (rooms < allowed) return `You may dig ${more}. Type: help building`;
  if (allowed < MOST_ROOMS) return `You have dug all the rooms that you may. ${HOW_TO_GROW}`;
  return `To change it, type: edit ${HOME_FILE}`;
}

export const building: Module = {
  name: "building",
  title: "Building",
  howTo: { label: "Puzzles", text: "quests or tour to solve one, help building to make one" },
  records: { player: HOUSES, admiration: ADMIRATIONS },
  // These yield, since a mod or a town file may have a command of the same name.
  commands: [
    {
      name: "dig",
      usage: ["dig WAY ROOM"],
      help: "At home, add a room, as in: dig east pantry",
      details: [`The first is free. Each ribbon, star and finished run earns one more, up to ${MOST_ROOMS}.`],
      yields: true,
      run: (turn, { words }) => dig(turn, words),
    },
    {
      name: "make",
      usage: ["make THING", "make item THING"],
      help: "At home, add a thing to look at, or an item to take. Then type: describe THING TEXT",
      details: [`All of it is written in your ${HOME_FILE}. For doors, verbs and quests, type: help home.yaml`],
      yields: true,
      run: (turn, { words }) => make(turn, words),
    },
    { name: "tour", help: "See the homes that are new or well liked", yields: true, run: tour },
    {
      name: "admire",
      usage: ["admire"],
      help: "Vote for the home that you are in",
      yields: true,
      run: (turn, { text }) => admire(turn, text),
    },
  ],
  choices: { WAY: WAY_NAMES },
  phrases: {
    "create|craft WORDS": "make WORDS",
    "like|upvote|vote [for] [this] [home|house]": "admire",
    "homes|houses": "tour",
  },
  hints: {
    "build|add|new [a] [new] room": "At home, type: dig east pantry. For more: help building",
    "undig|unmake|demolish|lock [WORDS]": `To take something out of your home, or lock a door, type: edit ${HOME_FILE}, or: help ${HOME_FILE}`,
  },
  glossary: {
    [HOME_FILE]: ({ blueprint }) => [
      `Type: edit ${HOME_FILE}. Saving it changes your home at once. This one is a puzzle:`,
      ...EXAMPLE.split("\n"),
      "A verb may have needs, otherwise, say, give, take, set and go. For a program, give a thing script: oracle.py",
      ...(blueprint.town.examples.size > 0
        ? ["For a larger one, with a quest and a script, type: go old mill. Once you have played it: show mill.yaml"]
        : []),
    ],
    [TOWN_FILE]: () => [
      `A teacher's ${TOWN_FILE} adds to the town itself. It is written like a home. Type: help ${HOME_FILE}`,
    ],
  },
  look: (turn, { id }) =>
    id === homeId(turn.me) && !whyNotBuilding(turn, turn.me) ? { lines: [roomsLine(turn, turn.me)] } : undefined,
  moves(reader, id) {
    const mayBuild = ownerOf(placeOf(reader, id).id) === id && !whyNotBuilding(reader, id);
    return [
      ...(mayBuild ? [{ label: "Edit your home", line: `edit ${HOME_FILE}`, leads: true }] : []),
      ...tourMoves(reader, id),
    ];
  },
  on: {
    arrive: (turn, { missed }) => void missed.push(...leftOutLines(turn, turn.me)),
    leave: endTour,
    erase(turn, id) {
      takeDownTown(turn, id);
      blankHouses(turn, id, "removed");
      turn.onCommit(() => turn.recall(READINGS).delete(id));
    },
  },
  onDeed: {
    go(turn, deed) {
      endTour(turn);
      comeHome(turn, deed);
    },
    mute: showOut,
    ban: showOut,
    ignore: (turn, { player }) => settle(turn, [player], THE_TOWN),
    rename: (turn, { player }) => blankHouses(turn, player, "renamed"),
    allow(turn) {
      settle(turn, turn.presence.ids(), THE_TOWN);
      if (!isAllowed(turn, BUILDING)) dropNews(turn);
    },
    delete(turn, { player, thing = "" }) {
      if (thing.toLowerCase() === HOME_FILE) takeDownHome(turn, player);
      if (thing.toLowerCase() === TOWN_FILE) takeDownTown(turn, player);
    },
  },
  adds: [
    BUILDING_JOBS,
    BUILT_HOMES.add({ townOf: (reader, owner) => builtHome(reader, owner)?.town, isShown }),
    FILE_CHECKS.add(checkFile),
    FILE_STARTERS.add(starterOf),
    SWITCHES.add(BUILDING),
    WRITINGS.add(BUILT_WRITINGS),
  ],
};
