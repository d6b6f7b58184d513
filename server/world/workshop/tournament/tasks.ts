/** Playing a tournament: each season's par, then each entry. What is left to do is read off the records. */
import type { BestFound, SearchRequest } from "../../../../shared/par/request.ts";
import type { CaseRequest, CaseResult } from "../../../../shared/workshop/cases.ts";
import type { TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { story } from "../../core/story.ts";
import { handedIn } from "../../commons/jobs/work.ts";
import { writeLog } from "../../commons/log/log.ts";
import { notify } from "../../commons/news/mail.ts";
import { ROUNDS } from "../../commons/rounds/records.ts";
import type { CaseJob } from "../../commons/slots/jobs.ts";
import { RUN_CASE, RUN_SEARCH } from "../jobs/marking.ts";
import { parSchema } from "../jobs/par.ts";
import { ENTRIES, entriesOf, TOURNAMENT } from "./records.ts";
import { rankedJobs, scored, seasonsOf } from "./seasons.ts";

/** In choices tried. The farm's is a quarter of a marked case's. */
const PAR_BUDGETS = { farm: 5_000_000, lawns: 400_000 };

/** The whole tournament queues for threads as two players would, so a farmhand or a try never waits behind a class. */
const laneOf = (item: number) => `tournament ${item % 2}`;

interface Item {
  readonly tournament: number;
  /** A season's index, or an entry's id. */
  readonly item: number;
}

/** Undefined once another tournament has taken this one's place. */
function jobFor(reader: WorldReader, { tournament }: Item): CaseJob | undefined {
  const { number, job } = TOURNAMENT.of(reader);
  return number === tournament ? rankedJobs(reader.blueprint).find(({ name }) => name === job) : undefined;
}

function start(turn: Turn, kind: TaskKind<Item>, item: number): void {
  turn.startTask(kind, { tournament: TOURNAMENT.of(turn).number, item }, laneOf(item));
}

/** Deletes every entry, and takes the tournament off the board. */
export function clearTournament(turn: Turn): void {
  for (const { id } of entriesOf(turn)) turn.delete(ENTRIES, id);
  TOURNAMENT.update(turn, { job: "", seasons: [], raceMs: null });
  ROUNDS.update(turn, { showsTournament: false });
}

const FIND_PAR: TaskKind<Item, SearchRequest, BestFound> = {
  name: "tournamentPar",
  work: RUN_SEARCH,
  prepare(reader, about) {
    const job = jobFor(reader, about);
    const search = job && seasonsOf(reader, job)[about.item]?.par;
    return search && [{ ...search, budget: PAR_BUDGETS[search.game] }];
  },
  finish(turn, about, [found]) {
    if (!found || !jobFor(turn, about)) return;
    const par = parSchema.parse(found);
    const seasons = TOURNAMENT.of(turn).seasons.map((season, i) => (i === about.item ? { ...season, par } : season));
    TOURNAMENT.update(turn, { seasons });
    if (seasons.every((season) => season.par !== undefined)) playOn(turn);
  },
  fail(turn, about) {
    if (!jobFor(turn, about)) return;
    clearTournament(turn);
    writeLog(turn, "teachers", story`The tournament was called off, since the town could not find its par.`);
  },
};

function keepResult(turn: Turn, id: number, result: ReturnType<typeof scored>): void {
  const entry = turn.find(ENTRIES, id);
  if (entry && !entry.seasons) turn.put(ENTRIES, id, { ...entry, ...result });
  raceIfReady(turn);
}

const leaveOut = (turn: Turn, id: number) => keepResult(turn, id, { seasons: [], worst: [] });

const PLAY_ENTRY: TaskKind<Item, CaseRequest, CaseResult> = {
  name: "tournamentEntry",
  work: RUN_CASE,
  prepare(reader, about) {
    const [job, entry] = [jobFor(reader, about), reader.find(ENTRIES, about.item)];
    if (!job || !entry || entry.seasons) return undefined;
    const code = handedIn(reader, entry.submission);
    return code ? seasonsOf(reader, job).map(({ run }) => ({ code, run })) : [];
  },
  finish(turn, about, results) {
    const job = jobFor(turn, about);
    if (!job) return;
    const result = results.length > 0 && turn.attempt({ name: "tournament" }, () => scored(turn, job, results));
    if (result) keepResult(turn, about.item, result);
    else leaveOut(turn, about.item);
  },
  fail(turn, about) {
    if (jobFor(turn, about)) leaveOut(turn, about.item);
  },
};

export const TOURNAMENT_TASKS = [FIND_PAR, PLAY_ENTRY];

/** Sets the race off once nobody is left to play. */
export function raceIfReady(turn: Turn): void {
  const [{ job, raceMs }, entries] = [TOURNAMENT.of(turn), entriesOf(turn)];
  if (job === "" || raceMs !== null || entries.some(({ seasons }) => !seasons)) return;
  TOURNAMENT.update(turn, { raceMs: turn.epochMs });
  const line = `Your program is in the ${job} tournament. After the race, for your place and worst season, type: tournament`;
  for (const { player, seasons } of entries) if (seasons?.length) notify(turn, player, "notice", [line]);
}

/** Starts whatever is next. `ids` are the entries, for the turn that has just made them. */
export function playOn(turn: Turn, ids = entriesOf(turn).flatMap(({ id, seasons }) => (seasons ? [] : [id]))): void {
  const missing = TOURNAMENT.of(turn).seasons.flatMap(({ par }, i) => (par === undefined ? [i] : []));
  if (missing.length > 0) for (const season of missing) start(turn, FIND_PAR, season);
  else for (const id of ids) start(turn, PLAY_ENTRY, id);
}
