import { columns } from "../../../../shared/columns.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted, listed } from "../../../../shared/text.ts";
import { badUsage, otherPlayer, someNames, typedWord } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn, WorldReader } from "../../core/module.ts";
import { contenders } from "../../commons/jobs/standings.ts";
import { progressOf, submissionsOf } from "../../commons/jobs/work.ts";
import { logDeed } from "../../commons/log/log.ts";
import { ROUNDS } from "../../commons/rounds/records.ts";
import type { CaseJob } from "../../commons/slots/jobs.ts";
import { finalStandings, fullPoints, playedSoFar, raceMsLeft } from "./race.ts";
import { ENTRIES, entriesOf, TOURNAMENT } from "./records.ts";
import { rankedJobs, seasonsOf } from "./seasons.ts";
import { clearTournament, playOn } from "./tasks.ts";

const LISTED = 50;

/** Each student's best submission or, while none is marked, their latest. */
function candidates(reader: WorldReader, job: string): { player: number; submission: number }[] {
  return contenders(reader).flatMap((player) => {
    const submission =
      progressOf(reader, player, job)?.best?.submission ?? submissionsOf(reader, player, job).at(-1)?.id;
    return submission === undefined ? [] : [{ player, submission }];
  });
}

function requireNoRound({ meta: { round } }: WorldReader): void {
  if (round) throw new Refusal("round_running", `Round ${round.number} has the board. First type: round end`);
}

function hold(turn: Turn, job: CaseJob): void {
  requireNoRound(turn);
  const [entrants, before] = [candidates(turn, job.name), TOURNAMENT.of(turn)];
  if (entrants.length === 0)
    throw new Refusal("not_found", `Nobody has submitted ${job.name} yet, so there is nothing to race.`);
  const warning = `This replaces the ${before.job} tournament, with its standings and worst seasons.`;
  if (before.job !== "" && !turn.confirm([warning], before.number)) return;
  clearTournament(turn);
  TOURNAMENT.update(turn, { number: before.number + 1, job: job.name });
  const seasons = seasonsOf(turn, job).map(({ about, par }) => (par ? { about } : { about, par: null }));
  TOURNAMENT.update(turn, { seasons });
  ROUNDS.update(turn, { showsTournament: true });
  const entries = entrants.map((entrant) => turn.append(ENTRIES, { ...entrant, seasons: null, worst: [] }));
  playOn(turn, entries);
  logDeed(turn, "teachers", `started a tournament of ${job.name}`);
  const what = `${counted(entrants.length, "program")} will play ${counted(seasons.length, "new season")} of ${job.name}`;
  turn.reply(`${what}. The board shows their progress, and then the race. No mark changes.`);
}

function requirePlayed(turn: Turn): void {
  if (TOURNAMENT.of(turn).job === "") {
    const [job] = rankedJobs(turn.blueprint).slice(-1);
    const next = turn.isTeacher(turn.me)
      ? `To hold one, type: tournament ${job?.name}`
      : `To enter the next, type: job ${job?.name}`;
    throw new Refusal("not_found", `There has been no tournament. ${next}`);
  }
  if (raceMsLeft(turn) === undefined)
    throw new Refusal("busy", `The tournament is being played. ${playedSoFar(turn).heading}.`);
}

function entrantLines(turn: Turn, player: number): string[] {
  const [{ job }, name, rows] = [TOURNAMENT.of(turn), turn.name(player), finalStandings(turn)];
  const row = rows.find((each) => each.player === player);
  const entry = entriesOf(turn).find((each) => each.player === player);
  if (entry?.seasons?.length === 0) return [`The town could not play ${name}'s program, through no fault of theirs.`];
  if (!row || !entry)
    return [`${name} was not in the ${job} tournament, which was for those who had submitted ${job}.`];
  const place = `number ${row.rank} of ${rows.length} in the ${job} tournament`;
  return [
    `${name} came ${place}, with ${row.points} of ${fullPoints(turn)} points: ${row.each.join(", ")}.`,
    ...entry.worst,
  ];
}

function show(turn: Turn): void {
  requirePlayed(turn);
  const [isTeacher, msLeft] = [turn.isTeacher(turn.me), raceMsLeft(turn) ?? 0];
  if (!isTeacher && msLeft > 0 && ROUNDS.of(turn).showsTournament) {
    return turn.reply(`The race is on the board. In ${counted(Math.ceil(msLeft / 1000), "second")}, type: tournament`);
  }
  const rows = finalStandings(turn).slice(0, isTeacher ? LISTED : 3);
  turn.reply(...columns(rows.map(({ rank, name, points }) => [`${rank}.`, name, counted(points, "point")])));
  if (!isTeacher) return turn.reply(...entrantLines(turn, turn.me));
  const left = entriesOf(turn).flatMap(({ player, seasons }) => (seasons?.length ? [] : [player]));
  if (left.length > 0) turn.reply(`The town could not play the programs of ${someNames(turn, left)}.`);
  turn.reply("For an entrant's worst season, type: tournament worst NAME");
}

function project(turn: Turn, what: "race" | "podium"): void {
  requireNoRound(turn);
  ROUNDS.update(turn, { showsTournament: true });
  if (TOURNAMENT.of(turn).job !== "" && raceMsLeft(turn) === undefined)
    return turn.reply("The race starts once every program is played.");
  requirePlayed(turn);
  // A race that began in 1970 is long over, and so shows its podium.
  TOURNAMENT.update(turn, { raceMs: what === "race" ? turn.epochMs : 0 });
  logDeed(turn, "teachers", `put the tournament's ${what} on the board`);
  turn.reply(`The board shows the tournament's ${what}.`);
}

export function tournamentCommands(setup: Setup): Command[] {
  const jobs = rankedJobs(setup);
  const forms = jobs.map(({ name }) => `tournament ${name}`);
  const teachers: Command[] = [
    {
      name: "tournament",
      usage: forms,
      help: "Race everybody's best submission on new seasons, on the board",
      details: [
        "It changes no mark. For its standings, type: tournament. To take it off the board, type: board latest",
      ],
      run(turn, { words }) {
        const job = jobs.find(({ name }) => name === words.join(" "));
        if (!job) throw new Refusal("not_found", `A tournament needs a ranked job. Type: ${listed(forms, "or:")}`);
        hold(turn, job);
      },
    },
    { name: "tournament race", help: "Show the tournament's race again", run: (turn) => project(turn, "race") },
    { name: "tournament podium", help: "Skip to the tournament's podium", run: (turn) => project(turn, "podium") },
    {
      name: "tournament worst",
      usage: ["tournament worst NAME"],
      help: "See an entrant's worst season, day by day",
      run(turn, input) {
        if (input.words.length > 1) throw badUsage("tournament worst NAME");
        requirePlayed(turn);
        turn.reply(...entrantLines(turn, otherPlayer(turn, typedWord(input, 2), "tournament worst NAME")));
      },
    },
  ];
  return [
    { name: "tournament", help: "See your place in the last tournament, and your worst season", run: show },
    ...teachers.map((command) => ({ ...command, topic: "teaching", teacher: true }) as const),
  ];
}
