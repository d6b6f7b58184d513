/** The race at one moment of the wall clock. The server keeps the time, so every board agrees and none is sent the end early. */
import type { Race, Runner } from "../../../../shared/board.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { ranked } from "../../commons/jobs/standings.ts";
import { entriesOf, POINTS, TOURNAMENT, type Season } from "./records.ts";

const MS = { ready: 5000, season: 11_000, rest: 3000 };
/** The board is sent this many of the leaders. */
const SHOWN = 200;

interface Entrant {
  readonly player: number;
  readonly name: string;
  readonly seasons: readonly Season[];
}

const pointsOf = ({ points }: Season) => points.at(-1) ?? 0;
const sumOf = (seasons: readonly Season[]) => seasons.reduce((sum, season) => sum + pointsOf(season), 0);

/** Those whose programs have been played, and who may be shown. */
function entrantsOf(reader: WorldReader): Entrant[] {
  return entriesOf(reader).flatMap(({ player, seasons }) =>
    seasons?.length && !reader.account(player).banned ? [{ player, name: reader.name(player), seasons }] : [],
  );
}

export function finalStandings(reader: WorldReader) {
  const rows = entrantsOf(reader).map((entrant) => ({ ...entrant, points: sumOf(entrant.seasons) }));
  return ranked(rows).map((row) => ({ ...row, each: row.seasons.map(pointsOf) }));
}

export const fullPoints = (reader: WorldReader) => POINTS * TOURNAMENT.of(reader).seasons.length;

/** How long the race still runs for. 0 once it is over, and undefined until every entry has been played. */
export function raceMsLeft(reader: WorldReader): number | undefined {
  const { raceMs, seasons } = TOURNAMENT.of(reader);
  const length = MS.ready + seasons.length * (MS.season + MS.rest);
  return raceMs === null ? undefined : Math.min(length, Math.max(0, raceMs + length - reader.epochMs));
}

export function playedSoFar(reader: WorldReader): Pick<Race, "heading" | "progress"> {
  const [{ seasons }, entries] = [TOURNAMENT.of(reader), entriesOf(reader)];
  const [found, played] = [seasons.filter(({ par }) => par !== undefined), entries.filter((entry) => entry.seasons)];
  return {
    heading:
      found.length < seasons.length
        ? `Finding par for season ${found.length + 1} of ${seasons.length}`
        : `Played ${played.length} of ${counted(entries.length, "program")}`,
    progress: (found.length + played.length) / (seasons.length + entries.length),
  };
}

/** `day` may fall between two. Before its first, a season stands at nothing. */
function pointsOn({ points }: Season, day: number): number {
  const at = (whole: number) => points[Math.min(whole, points.length) - 1] ?? 0;
  return at(Math.floor(day)) + (at(Math.ceil(day)) - at(Math.floor(day))) * (day % 1);
}

function named(rows: readonly { name: string; rank: number }[]): string {
  const [first, ...tied] = rows.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return tied.length === 0 ? `${first}` : `${first} and ${tied.length === 1 ? tied[0] : `${tied.length} more`}`;
}

function seasonRemark(entrants: readonly Entrant[], index: number): string {
  const own = entrants.flatMap(({ name, seasons }) => {
    const season = seasons[index];
    return season ? [{ name, points: pointsOf(season), mishap: season.mishap }] : [];
  });
  const [rows, lost] = [ranked(own), own.filter(({ mishap }) => mishap === "bankrupt").length];
  const best = rows[0]?.points ? `Best: ${named(rows)}, with ${counted(rows[0].points, "point")}.` : "Nobody scored.";
  return lost > 0 ? `${best} ${counted(lost, "farm")} went bankrupt.` : best;
}

/** Who stands where, `part` of the way through one season. */
function runnersIn(entrants: readonly Entrant[], index: number, part: number): { day: number; runners: Runner[] } {
  const day = part * Math.max(1, ...entrants.map(({ seasons }) => seasons[index]?.points.length ?? 0));
  const finish = Math.max(1, ...entrants.map(({ seasons }) => sumOf(seasons)));
  const rows = entrants.map(({ name, seasons }) => {
    const season = seasons[index] ?? { points: [] };
    const points = sumOf(seasons.slice(0, index)) + pointsOn(season, day);
    const mishap = day >= season.points.length ? season.mishap : undefined;
    return {
      name,
      points: Math.round(points),
      along: Math.min(1, Math.round((1000 * points) / finish) / 1000),
      mishap,
    };
  });
  return { day: Math.ceil(day), runners: ranked(rows).slice(0, SHOWN) };
}

export function raceNow(reader: WorldReader): Race {
  const [{ job, seasons }, entrants, msLeft] = [TOURNAMENT.of(reader), entrantsOf(reader), raceMsLeft(reader)];
  const race = { job, entrants: entrants.length, fullPoints: fullPoints(reader), remark: "" };
  const withoutMishaps = (index: number, part: number) =>
    runnersIn(entrants, index, part).runners.map((runner) => ({ ...runner, mishap: undefined }));
  if (msLeft === undefined) return { ...race, stage: "playing", ...playedSoFar(reader), runners: withoutMishaps(0, 0) };
  const length = seasons.length * (MS.season + MS.rest);
  if (msLeft > length) {
    const heading = `They're off in ${Math.ceil((msLeft - length) / 1000)}`;
    const remark = `${counted(seasons.length, "season")} that nobody has seen, with ${POINTS} points for each.`;
    return { ...race, stage: "ready", heading, remark, progress: 0, runners: withoutMishaps(0, 0) };
  }
  if (msLeft === 0) {
    const runners = withoutMishaps(seasons.length - 1, 1).filter(({ points }) => points > 0);
    const heading = runners.length > 0 ? `Won by ${named(finalStandings(reader))}` : "Nobody scored";
    const remark = "For your place and your worst season, type: tournament";
    return { ...race, stage: "podium", heading, remark, progress: 1, runners };
  }
  const index = Math.floor((length - msLeft) / (MS.season + MS.rest));
  const part = Math.min(1, ((length - msLeft) % (MS.season + MS.rest)) / MS.season);
  const { day, runners } = runnersIn(entrants, index, part);
  const season = `Season ${index + 1} of ${seasons.length}`;
  const now = { ...race, progress: (index + part) / seasons.length, runners };
  if (part === 1)
    return { ...now, stage: "resting", heading: `${season} is over`, remark: seasonRemark(entrants, index) };
  const heading = `${season}, day ${Math.max(1, day)}`;
  return { ...now, stage: "running", heading, remark: seasons[index]?.about ?? "" };
}
