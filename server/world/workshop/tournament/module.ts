/** A tournament: everybody's best submission to a ranked job, played on new seasons and raced on the board. */
import type { DeskTournament } from "../../../../shared/desk.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import { ROUNDS } from "../../commons/rounds/records.ts";
import { BOARD_PARTS } from "../../commons/slots/onlookers.ts";
import { tournamentCommands } from "./commands.ts";
import { finalStandings, playedSoFar, raceMsLeft, raceNow } from "./race.ts";
import { ENTRIES, entriesOf, TOURNAMENT } from "./records.ts";
import { rankedJobs } from "./seasons.ts";
import { playOn, raceIfReady, TOURNAMENT_TASKS } from "./tasks.ts";

function forTheDesk(reader: WorldReader): DeskTournament {
  const [{ job }, isPlayed] = [TOURNAMENT.of(reader), raceMsLeft(reader) !== undefined];
  return {
    jobs: rankedJobs(reader.blueprint).map(({ name }) => name),
    job,
    isShown: ROUNDS.of(reader).showsTournament,
    playing: job === "" || isPlayed ? null : playedSoFar(reader),
    standings: isPlayed ? finalStandings(reader).map(({ rank, name, points }) => ({ rank, name, points })) : [],
    leftOut: entriesOf(reader).flatMap(({ player, seasons }) => (seasons?.length === 0 ? [reader.name(player)] : [])),
  };
}

export const tournament: Module = {
  name: "tournament",
  topic: "workshop",
  records: { world: TOURNAMENT, entry: ENTRIES },
  commands: tournamentCommands,
  queries: { tournament: forTheDesk },
  tasks: TOURNAMENT_TASKS,
  on: {
    open: (turn) => playOn(turn),
    // The race must not wait for an entry that is about to go.
    erase(turn, id) {
      for (const entry of entriesOf(turn)) if (entry.player === id) turn.delete(ENTRIES, entry.id);
      raceIfReady(turn);
    },
  },
  adds: [BOARD_PARTS.add((reader) => (ROUNDS.of(reader).showsTournament ? { race: raceNow(reader) } : {}))],
};
