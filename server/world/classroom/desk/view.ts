/** All that the desk shows. */
import type { Desk, DeskResults, DeskStudent, Watched } from "../../../../shared/desk.ts";
import { query } from "../../core/inputs/dispatch.ts";
import type { WorldReader } from "../../core/module.ts";
import { textOf } from "../../core/story.ts";
import { boardOf, leadersOf } from "../board/board.ts";
import { shownOnBoard } from "../../commons/rounds/shown.ts";
import { parLine } from "../debrief/par.ts";
import { BY_WRITER, LOG_PART_NAMES, LOG_PARTS, logText } from "../../commons/log/log.ts";
import { gameChoices, PRESET_CHOICES } from "../../commons/rounds/choices.ts";
import { ROUNDS } from "../../commons/rounds/records.ts";
import { isOver } from "../../commons/scores/terms.ts";
import { DROPPED } from "../../commons/scores/history.ts";
import { latestRound, listNames, scopeTitle } from "../../commons/scores/standings.ts";
import { isAllowed, SWITCHES } from "../../commons/switches/switches.ts";
import { announcements } from "../teaching/announcements.ts";
import { makeupRows } from "../makeup/grades.ts";
import { deskStudents } from "./students.ts";

/** Of each part of the log, and of each list of standings. */
const [LOG_LINES, RANKS] = [100, 200];
const MESSAGES_EACH = 5;

function watchedRound(reader: WorldReader, watched: Watched): number | null {
  if (watched === "all") return null;
  return watched === "latest" || watched > reader.meta.roundsStarted ? latestRound(reader) : watched;
}

function resultsOf(reader: WorldReader, round: number | null): DeskResults {
  const hasDebrief = round !== null && isOver(reader, round);
  return {
    round,
    heading: scopeTitle(reader, round),
    par: hasDebrief ? parLine(reader, round) : "",
    hasDebrief,
    lists: listNames(reader, round).map((name) => leadersOf(reader, name, RANKS)),
    makeups: round === null ? [] : makeupRows(reader, round),
  };
}

function logOf(reader: WorldReader): Desk["log"] {
  return LOG_PART_NAMES.flatMap((part) =>
    [...reader.all(LOG_PARTS[part]).values()]
      .slice(-LOG_LINES)
      .map(({ order, day, story }) => ({ order, part, day, text: logText(reader, story) })),
  ).toSorted((a, b) => b.order - a.order);
}

function messagesOf(reader: WorldReader): Desk["messages"] {
  return [...reader.indexKeys(BY_WRITER.messages)]
    .map(Number)
    .flatMap((id) =>
      [...reader.indexed(BY_WRITER.messages, id)].slice(-MESSAGES_EACH).flatMap((number) => {
        const line = reader.find(LOG_PARTS.messages, number);
        return line
          ? { order: line.order, id, name: reader.name(id), day: line.day, text: textOf(line.story.slice(-1)) }
          : [];
      }),
    )
    .toSorted((a, b) => b.order - a.order);
}

export function deskOf(
  reader: WorldReader,
  world: string,
  watched: Watched,
  nowMs: number,
): { desk: Desk; students: DeskStudent[] } {
  const { day, weekday, clock, round, works, joinCode } = boardOf(reader, world);
  const { locked, roundsStarted } = reader.meta;
  const { students, isCut } = deskStudents(reader, nowMs);
  const desk: Desk = {
    calendar: { day, weekday, clock, round, ...(works && { works }) },
    town: {
      world,
      joinCode,
      locked,
      waiting: ROUNDS.of(reader).waiting,
      roundsStarted,
      oldestKeptRound: DROPPED.of(reader).upToRound + 1,
      projector: shownOnBoard(reader),
      isCut,
    },
    choices: { games: gameChoices(reader.blueprint), presets: PRESET_CHOICES },
    switches: reader.blueprint
      .all(SWITCHES)
      .map((each) => ({ name: each.name, on: isAllowed(reader, each), detail: each.detail ?? "" })),
    announcements: announcements(reader).map(({ text }) => text),
    log: logOf(reader),
    messages: messagesOf(reader),
    tournament: query(reader, "tournament"),
    results: resultsOf(reader, watchedRound(reader, watched)),
  };
  return { desk, students };
}
