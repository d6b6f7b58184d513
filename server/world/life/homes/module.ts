/** Everybody has a room above the square, with their ribbons on the wall and notes on the door. */
import { Refusal } from "../../../../shared/refusal.ts";
import { badUsage } from "../../core/line/arguments.ts";
import type { Command, Module, Turn } from "../../core/module.ts";
import { EXTRA_PLACES } from "../../core/places.ts";
import { PLAYERS } from "../../core/records/core-records.ts";
import { nameBlanker, type NameChange } from "../../core/typed-names.ts";
import { CENTRE } from "../../core/town.ts";
import { sendChatter } from "../../commons/talk/chatter.ts";
import { SIGHTS } from "../../commons/places/look.ts";
import { ownerNamed } from "../../commons/places/nouns.ts";
import { DESTINATIONS, goTo } from "../../commons/places/walk.ts";
import { WRITINGS, type Writings, type Subject } from "../../commons/talk/public-text.ts";
import { findHome, homeId, lookAtHomeThing, lookInHome, ownerOf } from "./home.ts";
import { NOTE_COMMANDS, notesOnArrival, unpin, unreadNotes } from "./notes.ts";
import { BY_WRITER, HOMES } from "./records.ts";

const NO_SUCH_HOST = "No player has that name. For names, type: who";

function enter(turn: Turn, owner: number): void {
  const { me } = turn;
  const home = findHome(turn, homeId(owner), me);
  if (!home) throw new Error(`Player ${owner} has no home.`);
  const isCall = owner !== me && ownerOf(turn.player(me).room) !== owner;
  goTo(turn, home);
  if (!isCall) return;
  if (ownerOf(turn.player(owner).room) !== owner) {
    sendChatter(turn, { to: owner, by: me, line: `${turn.name(me)} has called at your home. To be in, type: home` });
  }
  turn.deed({ name: "visit", player: me, other: owner });
}

const COMMANDS: Command[] = [
  {
    name: "home",
    help: "Go to your own room, above the square",
    details: ["Your ribbons hang there. Your games go on, and their commands still work. The way out is: down"],
    run: (turn) => enter(turn, turn.me),
  },
  {
    name: "visit",
    usage: ["visit NAME"],
    help: "Go to a player's home, whether or not they are in",
    run(turn, { text }) {
      if (text === "") throw badUsage("visit NAME");
      const owner = ownerNamed(turn, text) ?? (/^(me|(my )?home)$/i.test(text) ? turn.me : undefined);
      if (owner === undefined) throw new Refusal("not_found", NO_SUCH_HOST);
      enter(turn, owner);
    },
  },
];

const HOME: Subject = {
  word: "home",
  pattern: /^(my\s+)?(home|house|room)(?![^\s:,=.])/i,
  deed: "describes their home",
  example: "Seed packets, floor to ceiling.",
  shownBy: "home",
  read: (reader, id) => HOMES.of(reader, id).description,
  write: (turn, id, description) => HOMES.update(turn, id, { description }),
};

const HOME_WRITINGS: Writings = {
  subject: HOME,
  list(reader, author) {
    const description = HOME.read(reader, author);
    const notes = [...reader.indexed(BY_WRITER, author)].flatMap((owner) =>
      HOMES.of(reader, owner)
        .notes.filter(({ from }) => from === author)
        .map(({ text }) => `On ${reader.name(owner)}'s door: "${text}"`),
    );
    return [...(description === "" ? [] : [`Their home: "${description}"`]), ...notes];
  },
  takeDown(turn, author) {
    HOME.write(turn, author, "");
    for (const owner of turn.indexed(BY_WRITER, author)) unpin(turn, owner, author);
  },
};

function blankHomes(turn: Turn, player: number, change: NameChange): void {
  const blank = nameBlanker(turn, player, change);
  for (const [owner, before] of turn.all(HOMES)) {
    const notes = before.notes
      .filter(({ from }) => from !== player || change === "renamed")
      .map((note) => ({ ...note, text: blank(note.text) }));
    const after = { description: blank(before.description), notes };
    if (JSON.stringify(after) !== JSON.stringify(before)) turn.put(HOMES, owner, after);
  }
}

function erase(turn: Turn, erased: number): void {
  blankHomes(turn, erased, "removed");
  for (const [id, { room }] of turn.all(PLAYERS)) {
    if (id === erased || ownerOf(room) !== erased) continue;
    turn.updatePlayer(id, { room: CENTRE });
    turn.tell(id, "notice", ["The room that you were visiting is to let. You are shown down to the square."]);
  }
}

export const homes: Module = {
  name: "homes",
  topic: "neighbours",
  records: { player: HOMES },
  commands: [...COMMANDS, ...NOTE_COMMANDS],
  phrases: {
    "leave|write|pin|send|post note [for|to] NAME TEXT": "note NAME TEXT",
    "leave|write|send NAME note TEXT": "note NAME TEXT",
    "check|show note|mail|door|inbox": "notes",
    "open note|mail|inbox": "notes",
    "delete|remove|clear|take_down note [from] NAME": "unpin NAME",
    "return|head [back] home": "home",
    "go|walk [to] NAME home|house": "visit NAME",
    "house|bedroom": "home",
    "call_on|drop_in_on NAME": "visit NAME",
    "knock [on|at] NAME door": "visit NAME",
  },
  hints: {
    "knock [on|at] door": "To call on somebody, type: visit NAME",
    // Otherwise a misspelt name would be answered as a misspelt place.
    "visit WORDS": NO_SUCH_HOST,
    "leave|write|pin|send|post note": "To pin a note on somebody's door, type: note NAME TEXT",
    "delete|remove|clear note": "To take one off your door, type: unpin NAME, or: unpin all",
    "decorate|furnish": "A home is furnished with words. Type: describe home TEXT, or: help building",
    "out|outside|go_out|go_outside|leave_home|leave_house":
      "The way out of a home is: down, or from any room: go square. Anywhere else, type: exits",
  },
  look: lookInHome,
  moves: (reader, id) => [
    ...(unreadNotes(reader, id).length > 0 ? [{ label: "Read notes", line: "notes" }] : []),
    ...(reader.player(id).room === CENTRE && !reader.meta.round ? [{ label: "Home", line: "home" }] : []),
  ],
  on: { arrive: (turn, { missed }) => void missed.push(...notesOnArrival(turn)), erase },
  onDeed: { rename: (turn, { player }) => blankHomes(turn, player, "renamed") },
  adds: [
    EXTRA_PLACES.add(findHome),
    DESTINATIONS.add((turn, name) =>
      /^(home|house)$/.test(name) ? findHome(turn, homeId(turn.me), turn.me) : undefined,
    ),
    SIGHTS.add(lookAtHomeThing),
    WRITINGS.add(HOME_WRITINGS),
  ],
};
