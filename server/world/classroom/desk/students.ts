/** The class, as the desk lists it. */
import type { DeskStudent } from "../../../../shared/desk.ts";
import { slice } from "../../core/line/arguments.ts";
import type { WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { ENROLLED, slipStamp } from "../../commons/accounts/enrolled.ts";
import { isBot } from "../../commons/scores/bots.ts";
import { rankingOf } from "../../commons/scores/ranking-cache.ts";
import type { Ranking } from "../../commons/scores/ranking.ts";
import { listNames } from "../../commons/scores/standings.ts";
import { troublesOf } from "./troubles.ts";

/** A full class list, and some walk-ins. */
const MOST_LISTED = 2500;

/** Those who matter most to a teacher come first, in case the list is cut. */
function* studentIds(reader: WorldReader): Generator<number> {
  const seen = new Set<number>();
  for (const ids of [reader.all(ENROLLED).keys(), reader.presence.ids(), reader.all(ACCOUNTS).keys()]) {
    for (const id of ids) {
      if (!seen.has(id) && !reader.isTeacher(id)) yield id;
      seen.add(id);
    }
  }
}

function stateOf(reader: WorldReader, id: number, nowMs: number): DeskStudent["state"] {
  if (!reader.presence.has(id)) return "absent";
  if (reader.isAsleep(id)) return "asleep";
  return reader.presence.isPresent(id, nowMs) || reader.presence.aside.has(id) ? "playing" : "idle";
}

function scoreOf(race: Ranking | undefined, id: number): string {
  const run = race?.entryOf(id)?.run;
  if (!race || !run) return "";
  const { score, detail } = race.name.game.score.line(run.figures);
  return `#${race.rankOf(run)} ${run.outcome === "bankrupt" ? run.outcome : (detail ?? score)}`;
}

export function deskStudents(reader: WorldReader, nowMs: number): { students: DeskStudent[]; isCut: boolean } {
  const { round } = reader.meta;
  const [deciding] = round ? listNames(reader, round.number) : [];
  const race = deciding && rankingOf(reader, deciding);
  const ids = slice(studentIds(reader), 0, MOST_LISTED + 1);
  const students = ids.slice(0, MOST_LISTED).map((id) => {
    const { name, muted, banned } = reader.account(id);
    const { fullName, studentId, unused } = ENROLLED.of(reader, id);
    const state = stateOf(reader, id, nowMs);
    const troubles = state === "absent" ? [] : troublesOf(reader, id);
    const [bot, score, stamp] = [isBot(reader, id), scoreOf(race, id), slipStamp(reader, id)];
    return { id, name, fullName, studentId, state, unused, stamp, bot, muted, banned, troubles, score };
  });
  return { students, isCut: ids.length > MOST_LISTED };
}
