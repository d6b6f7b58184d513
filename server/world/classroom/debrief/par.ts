/** Which rounds have a par, and how it reads. */
import { dollars } from "../../../../shared/money.ts";
import { hasFarmPar } from "../../../../shared/par/farm.ts";
import type { SearchRequest } from "../../../../shared/par/request.ts";
import { counted } from "../../../../shared/text.ts";
import type { WorldReader } from "../../core/module.ts";
import type { Terms } from "../../commons/rounds/records.ts";
import { isOver, termsOf } from "../../commons/rounds/terms.ts";
import { PARS, type Par } from "./records.ts";

/** The game that decides a round. */
export const gameOf = (terms: Terms | undefined) => terms?.game ?? "farm";

/** Undefined if such a round has a par. */
export function whyNoPar(terms: Terms | undefined): string | undefined {
  const game = gameOf(terms);
  if (!terms) return "There is no par, since this round's rules were not kept.";
  if (game !== "farm" && game !== "lawns") return `There is no par for the ${game}.`;
  if (terms.days === 0) return "There is no par, since the round ended on its first day.";
  if (game === "lawns" || hasFarmPar(terms.rules)) return undefined;
  return "There is no par: in a scarce market, each farm's best play depends on the others'.";
}

export function searchFor({ game, days, rules, seed }: Terms): SearchRequest {
  return { game: game === "lawns" ? game : "farm", days, rules, seed };
}

export function storedPar(reader: WorldReader, round: number): Par | undefined {
  const par = reader.find(PARS, round);
  return par?.roundDays === termsOf(reader, round)?.days ? par : undefined;
}

/** Undefined while the round runs, while the search does, and if the round has no par. */
export function parOf(reader: WorldReader, round: number): Par | undefined {
  return isOver(reader, round) ? storedPar(reader, round) : undefined;
}

/** Such as "$271.97 after 10 days". */
export function resultText({ days, balanceCents, won }: Pick<Par, "days" | "balanceCents" | "won">): string {
  if (won) return `a win in ${counted(days, "day")}`;
  return `${balanceCents < 0 ? "bankrupt" : dollars(balanceCents)} after ${counted(days, "day")}`;
}

/** One sentence for any round: its par, or why there is none to show. */
export function parLine(reader: WorldReader, round: number): string {
  const [terms, par] = [termsOf(reader, round), parOf(reader, round)];
  if (par) return `Par, the best play found${terms?.seed === undefined ? "" : " with hindsight"}: ${resultText(par)}.`;
  return (
    whyNoPar(terms) ?? (isOver(reader, round) ? "Par is still being worked out." : "Par is shown when the round ends.")
  );
}
