/** A make-up's own par, and its grade once it is over. */
import type { TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { runTurn } from "../../core/run-turn.ts";
import type { World } from "../../core/world.ts";
import { notify } from "../../commons/news/mail.ts";
import type { BestFound, SearchRequest } from "../../commons/slots/debrief.ts";
import { dayTable } from "../debrief/lines.ts";
import { debriefFor, gameOf, parLine } from "../debrief/par.ts";
import { PARS } from "../debrief/records.ts";
import { leadingRanking, resultsOf } from "../debrief/results.ts";
import { CACHED_SEARCH } from "../debrief/tasks.ts";
import { gradeText } from "./grades.ts";
import { dropOwnWorld, ownWorld } from "./own-world.ts";
import { keep, makeupNumbered, type Go, type Makeup } from "./records.ts";

/** Par, or the search for it. Undefined if these terms have none. */
export function parFor(reader: WorldReader, { terms, par }: Go): BestFound | SearchRequest | undefined {
  const source = par ?? debriefFor(reader, gameOf(reader, terms))?.par?.(terms);
  return typeof source === "string" ? undefined : source;
}

/** Grades a go that is over, and says whether it could: par may still be missing. */
export function grade(turn: Turn, makeup: Makeup, go: Go, world: World): boolean {
  const [{ player, round }, found] = [makeup, parFor(turn, go)];
  if (found && !("plan" in found)) return false;
  const par = found && { ...found, roundDays: go.terms.days };
  if (par) runTurn(world, turn.nowMs, player, (inside) => inside.put(PARS, round, par));
  const ranking = leadingRanking(world, round);
  const run = ranking?.entryOf(player)?.run;
  const { days, balanceCents, percentOfPar, played = [] } = resultsOf(world, round).get(player) ?? {};
  const { score = "no score", detail } = (run && ranking.name.game.score.line(run.figures)) ?? {};
  const standings = leadingRanking(turn, round);
  const rank = run ? standings?.rankOf(run) : (standings?.entries.length ?? 0) + 1;
  const given = { score: detail ? `${score}, ${detail}` : score, rank, days, balanceCents, percentOfPar };
  keep(turn, { ...makeup, go: null, grade: given });
  dropOwnWorld(turn, makeup);
  const debrief = turn.presence.has(player) && debriefFor(turn, gameOf(turn, go.terms));
  const review = debrief ? [...dayTable(debrief, turn.name(player), played, par), parLine(world, round)] : [];
  notify(turn, player, "notice", [...review, `Your make-up of round ${round} is graded: ${gradeText(given)}.`]);
  return true;
}

/** `seed` tells a go from one that was granted in its place while the search ran. */
export const FIND_PAR: TaskKind<{ id: number; seed: number | undefined }, SearchRequest, BestFound> = {
  name: "makeupPar",
  work: CACHED_SEARCH,
  prepare(reader, { id, seed }) {
    const go = makeupNumbered(reader, id)?.go;
    const source = go && go.terms.seed === seed ? parFor(reader, go) : undefined;
    return source && !("plan" in source) ? [source] : undefined;
  },
  finish(turn, { id, seed }, [found]) {
    const makeup = makeupNumbered(turn, id);
    if (!found || !makeup?.go || makeup.go.terms.seed !== seed) return;
    const go = { ...makeup.go, par: { ...found, roundDays: makeup.go.terms.days } };
    if (go.stage === "over") grade(turn, makeup, go, ownWorld(turn, makeup));
    else keep(turn, { ...makeup, go });
  },
};

/** `waiter` goes ahead of work that nobody is waiting for. */
export function findPar(turn: Turn, { id, go }: Makeup, waiter?: number): void {
  if (go && !go.par) turn.startTask(FIND_PAR, { id, seed: go.terms.seed }, waiter);
}
