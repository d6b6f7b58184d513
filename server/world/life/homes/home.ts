/** A home as a place, and what is seen in it. */
import { counted } from "../../../../shared/text.ts";
import { someNames } from "../../core/line/arguments.ts";
import type { Sight, Turn, WorldReader } from "../../core/module.ts";
import { placeOf } from "../../core/places.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { CENTRE, type Place } from "../../core/town.ts";
import { mayRead } from "../../commons/talk/public-text.ts";
import { areaShown, FRONT_ROOM } from "../../commons/places/areas.ts";
import { isMentioned, nameFor } from "../../commons/places/nouns.ts";
import { pictureRow } from "../../commons/places/pictures.ts";
import { trophyLines } from "../../commons/puzzles/quests.ts";
import { ribbonsLine, ribbonsOf } from "../ribbons/earned.ts";
import { notesOn, readDoor } from "./notes.ts";
import { HOMES } from "./records.ts";

const PREFIX = "home:";

const FURNITURE = {
  room: "You can reach all four corners from the middle. The landlord has not heard of it, so it is free.",
  bed: "Stuffed with feathers. It is best not to mention this at the coop.",
  stove: "It has two settings, and one of them is smoke.",
  wall: "It is for ribbons.",
  door: "It is for notes.",
  window: "It looks down on the square.",
};

/** Each home comes with one, so that neighbours' homes differ before anybody has described them. */
const LEFT_BEHIND = [
  ["a stuffed pike", "pike", "It looks as surprised as anybody. The town has no river."],
  ["half a piano", "piano", "The low half. Everything played on it sounds like bad news."],
  ["a portrait of a turnip", "portrait", "The eyes follow you round the room, which is odd in a turnip."],
  ["a locked trunk", "trunk", "The label says: KEY INSIDE."],
  ["a very small cannon", "cannon", "It is loaded with one pea, and has been for years."],
  ["a stopped cuckoo clock", "clock", "The cuckoo has left a forwarding address."],
  ["a jar of buttons", "jar", "Four hundred and six buttons, and one tooth, worn down by mowing."],
  ["a rubber duck", "duck", "Explain your problem to it, slowly. There. You have seen the mistake."],
  ["an abacus", "abacus", "It counts from zero, and is always out by one."],
  ["a box of smaller boxes", "box", "Inside is a box of smaller boxes."],
  ["an elderly cactus", "cactus", "The only plant in town that nobody is making money from."],
  ["a globe", "globe", "Zuckerville is marked in pencil. The rest is labelled LAWN."],
  ["one ski", "ski", "It has been used, and recently."],
] as const;

const EXITS = new Map([["down", CENTRE] as const]);

/** `room` is its name in the owner's file. */
export const homeId = (owner: number, room = FRONT_ROOM) => `${PREFIX}${owner}${room === FRONT_ROOM ? "" : `:${room}`}`;

export const homeNames = (owner: string) => ({ name: `home of ${owner}`, title: `${owner}'s home` });

/** For any room of a home. */
export function ownerOf(placeId: string): number | undefined {
  return placeId.startsWith(PREFIX) ? Number.parseInt(placeId.slice(PREFIX.length), 10) : undefined;
}

const INTERIORS = LEFT_BEHIND.map(([phrase, noun, sight]) => ({
  description: `One room above the square, with a bed, a stove, a window and ${phrase}.`,
  things: new Map([...Object.entries(FURNITURE), [noun, sight], [phrase.replace(/^(an?|one) /, ""), sight]]),
}));

const interiorOf = (owner: number) => INTERIORS[owner % INTERIORS.length];

export const bareDescription = (owner: number) => interiorOf(owner)?.description ?? "";

/** To a viewer who may not read its owner, a home is one room with nothing built. */
export function findHome(reader: WorldReader, id: string, viewer?: number): Place | undefined {
  const owner = ownerOf(id) ?? 0;
  const name = reader.find(ACCOUNTS, owner)?.name;
  const interior = interiorOf(owner);
  if (name === undefined || !interior) return undefined;
  const room = id.split(":")[2] ?? FRONT_ROOM;
  const built = viewer === undefined ? undefined : areaShown(reader, owner, viewer)?.town.places.get(room);
  if (built || room !== FRONT_ROOM) return built;
  return { id, ...homeNames(name), ...interior, exits: EXITS, landmark: CENTRE };
}

function wall(turn: Turn, owner: number): string {
  if (ribbonsOf(turn, owner).length > 0) return ribbonsLine(turn, owner, Infinity, "Ribbons on the wall");
  return `The wall has a nail in it, waiting for a ribbon.${owner === turn.me ? " Type: ribbons" : ""}`;
}

export function lookInHome(turn: Turn, place: Place): Sight | undefined {
  const owner = ownerOf(place.id);
  if (owner === undefined || place.innerName !== undefined) return undefined;
  const { me } = turn;
  const name = turn.name(owner);
  const description = mayRead(turn, me, owner) ? HOMES.of(turn, owner).description : "";
  const notes = notesOn(turn, owner, me).length;
  const ribbons = Math.min(ribbonsOf(turn, owner).length, 8);
  const bareDoor = `The door has no notes on it.${owner === me ? "" : ` Type: note ${name} TEXT`}`;
  return {
    picture: ribbons > 0 ? pictureRow(["(*)", "/ \\"], ribbons) : [],
    lines: [
      ...(description === "" ? [] : [`In ${name}'s words: "${description}"`]),
      ...(description === "" && owner === me && place.description === bareDescription(me)
        ? ["To make it your own, type: describe home TEXT"]
        : []),
      wall(turn, owner),
      ...trophyLines(turn, owner, me),
      notes > 0 ? `The door has ${counted(notes, "note")} on it. Type: look door` : bareDoor,
    ],
  };
}

function throughWindow(turn: Turn): string {
  const names = someNames(turn, turn.presence.in(CENTRE), 5);
  return names === "" ? "Down in the square, a pigeon has the place to itself." : `Down in the square: ${names}.`;
}

export function lookAtHomeThing(turn: Turn, noun: string): string[] | undefined {
  const place = placeOf(turn, turn.me);
  const owner = place.innerName === undefined ? ownerOf(place.id) : undefined;
  if (owner === undefined) {
    if (place.things.has(noun)) return undefined;
    if (/^(my )?notes$/.test(noun)) return readDoor(turn, turn.me);
    if (/^(my )?ribbons$/.test(noun)) return [ribbonsLine(turn, turn.me, Infinity), "For the rest, type: ribbons"];
    return /^(my )?home$/.test(noun) ? ["Yours is one of the rooms above the square. Type: home"] : undefined;
  }
  if (place.owner !== undefined && nameFor(noun, place.things.keys())) return undefined;
  if (/^notes?$/.test(noun) || (noun === "door" && !place.doors?.size)) return readDoor(turn, owner);
  if (/^(wall|nail|ribbons?)$/.test(noun)) return [wall(turn, owner), ...trophyLines(turn, owner, turn.me)];
  if (/^((out )?(of )?(the )?window|square)$/.test(noun)) return [throughWindow(turn)];
  // A built home keeps the furniture that its description still mentions.
  const furniture =
    place.owner !== undefined && isMentioned(noun, place.description) ? interiorOf(owner)?.things.get(noun) : undefined;
  return furniture === undefined ? undefined : [furniture];
}
