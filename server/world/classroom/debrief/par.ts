/** Which rounds have a par, and how it reads. */
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import { gamesOf } from "../../commons/scores/history.ts";
import { isOver, termsOf, type Terms } from "../../commons/scores/terms.ts";
import type { BestFound, Debrief, Finish, SearchRequest } from "../../commons/slots/debrief.ts";
import { DEBRIEFS } from "../../commons/slots/debrief.ts";
import { PARS, type Par } from "./records.ts";

/** The game that decides a round. */
export const gameOf = (reader: WorldReader, terms: Terms | undefined) => terms?.game ?? gamesOf(reader)[0]?.name ?? "";

export function debriefFor(reader: WorldReader, game: string): Debrief | undefined {
  return DEBRIEFS.from(gamesOf(reader).filter(({ name }) => name === game))[0];
}

export const roundDebrief = (reader: WorldReader, round: number) =>
  debriefFor(reader, gameOf(reader, termsOf(reader, round)));

/** A round's par, the search for it, or a sentence on why it has none. */
export function parSource(reader: WorldReader, round: number): BestFound | SearchRequest | string {
  const [terms, debrief] = [termsOf(reader, round), roundDebrief(reader, round)];
  if (!terms) return "There is no par, since this round's rules were not kept.";
  if (!debrief?.par) return `There is no par for the ${gameOf(reader, terms)}.`;
  return terms.days === 0 ? "There is no par, since the round ended on its first day." : debrief.par(terms);
}

export function storedPar(reader: WorldReader, round: number): Par | undefined {
  const par = reader.find(PARS, round);
  return par?.roundDays === termsOf(reader, round)?.days ? par : undefined;
}

/** Undefined while the round runs, while the search does, and if the round has no par. */
export function parOf(reader: WorldReader, round: number): Par | undefined {
  return isOver(reader, round) ? storedPar(reader, round) : undefined;
}

export const shown = (debrief: Debrief | undefined, amount: number) => debrief?.show?.(amount) ?? dollars(amount);

/** Such as "$271.97 after 10 days". */
export function resultText({ days, balanceCents, won }: Finish, debrief: Debrief | undefined): string {
  if (won) return `a win in ${counted(days, "day")}`;
  return `${balanceCents < 0 ? "bankrupt" : shown(debrief, balanceCents)} after ${counted(days, "day")}`;
}

/** One sentence for any round: its par, or why there is none to show. */
export function parLine(reader: WorldReader, round: number): string {
  const [terms, par] = [termsOf(reader, round), parOf(reader, round)];
  if (par)
    return `Par, the best play found${terms?.seed === undefined ? "" : " with hindsight"}: ${resultText(par, roundDebrief(reader, round))}.`;
  const source = parSource(reader, round);
  if (typeof source === "string") return source;
  return isOver(reader, round) ? "Par is still being worked out." : "Par is shown when the round ends.";
}
