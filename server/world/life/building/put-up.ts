/** Putting up a home.yaml as it is saved, and taking it down. A faulty one leaves the last good one standing. */
import type { ProgramFault, SavedFile } from "../../../../shared/protocol.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { capitalized, counted } from "../../../../shared/text.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { TownFault, type Town } from "../../core/town.ts";
import { fileOf } from "../../commons/files/files.ts";
import { FRONT_ROOM } from "../../commons/places/areas.ts";
import { settleVisitors } from "../../commons/puzzles/settle.ts";
import { isAllowed } from "../../commons/switches/switches.ts";
import { CHAT } from "../../commons/switches/chat.ts";
import { QUESTS } from "../../commons/town-files/sections.ts";
import { HOMES } from "../homes/records.ts";
import { builtHome, HOW_TO_GROW, isBuiltFrom, MOST_ROOMS, READINGS, roomsAllowed } from "./houses.ts";
import { readHome, type Home } from "./read-home.ts";
import { BUILDING, HOME_FILE, HOUSES } from "./records.ts";
import { dropNews, logNewWords, reportNewRoom } from "./talk.ts";

export function faultIn(file: string, { spot: { line }, reason }: TownFault): ProgramFault {
  return { file, ...(line !== undefined && { line }), sentence: capitalized(reason) };
}

export function scriptsBy(id: number, town: Town | undefined) {
  return [...(town?.scripts.values() ?? [])].filter((script) => "author" in script && script.author === id);
}

/** These stop nothing, since a script can be written after the thing that has it. */
export function missingScripts(reader: WorldReader, id: number, file: string, town: Town | undefined): ProgramFault[] {
  return scriptsBy(id, town)
    .filter((script) => !fileOf(reader, id, script.file))
    .map(({ file: script, line }) => ({
      file,
      ...(line && { line }),
      sentence: `There is no ${script} yet. To write it, type: edit ${script}`,
    }));
}

export function whyNotBuilding(reader: WorldReader, id: number): Refusal | undefined {
  if (reader.isTeacher(id)) return undefined;
  if (reader.account(id).muted) return new Refusal("muted", "A teacher has muted you, and building counts as talk.");
  if (!isAllowed(reader, BUILDING)) return new Refusal("switched_off", "A teacher has switched building off.");
  if (isAllowed(reader, CHAT)) return undefined;
  return new Refusal("switched_off", "A teacher has switched chat off, and building counts as talk.");
}

/** Throws a `TownFault`. */
function readWithinAllowance(reader: WorldReader, id: number, text: string): Home {
  const home = readHome(text, id, reader.name(id));
  const allowed = roomsAllowed(reader, id);
  const extra = home.rooms[allowed];
  if (!extra) return home;
  const advice = allowed < MOST_ROOMS ? HOW_TO_GROW : "That is the limit.";
  throw new TownFault(
    extra.where(),
    `you may have ${counted(allowed, "room")} besides your home, and the ${extra.name} is one more. ${advice}`,
  );
}

export const placeIdsOf = (home: Home | undefined) => [...(home?.town.places.values() ?? [])].map(({ id }) => id);

function replace(turn: Turn, id: number, text: string, home: Home): void {
  const [before, { mostRooms, grewMs }] = [builtHome(turn, id), HOUSES.of(turn, id)];
  const size = { rooms: home.rooms.length, things: home.things, quests: home.town.section(QUESTS).size };
  const hasGrown = size.rooms > mostRooms;
  turn.recall(READINGS).set(id, { text, name: turn.name(id), home });
  HOUSES.update(turn, id, {
    text,
    size,
    mostRooms: Math.max(mostRooms, size.rooms),
    grewMs: hasGrown || (grewMs === 0 && size.things > 0) ? turn.epochMs : grewMs,
    takenDown: undefined,
  });
  // A new file starts with the description that the home had, which then lives there alone.
  const { description } = HOMES.of(turn, id);
  if (description !== "" && description === home.town.places.get(FRONT_ROOM)?.description)
    HOMES.update(turn, id, { description: "" });
  logNewWords(turn, id, before, home);
  if (hasGrown) reportNewRoom(turn, id, before?.town, home.town, "at home");
  settleVisitors(turn, id, placeIdsOf(before));
}

export function putUpHome(turn: Turn, id: number, { text, version }: SavedFile): ProgramFault[] {
  if (!isBuiltFrom(turn, id, text)) {
    let home: Home;
    try {
      home = readWithinAllowance(turn, id, text);
    } catch (error) {
      if (error instanceof TownFault) return [faultIn(HOME_FILE, error)];
      throw error;
    }
    const isTakenDown = HOUSES.of(turn, id).takenDown === version;
    const why = isTakenDown ? "A teacher has taken this down. Change it first." : whyNotBuilding(turn, id)?.message;
    if (why) return [{ file: HOME_FILE, sentence: `${why} The file is kept, and your home is not changed.` }];
    replace(turn, id, text, home);
    turn.deed({ name: "furnish", player: id, count: home.rooms.length });
  }
  return missingScripts(turn, id, HOME_FILE, builtHome(turn, id)?.town);
}

export function takeDownHome(turn: Turn, id: number, takenDown?: number): void {
  const before = builtHome(turn, id);
  HOUSES.update(turn, id, { text: "", size: HOUSES.defaults.size, takenDown });
  dropNews(turn, id);
  settleVisitors(turn, id, placeIdsOf(before));
}
