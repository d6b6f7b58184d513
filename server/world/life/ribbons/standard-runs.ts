/** A ribbon for skill must mean the same in every class, so rules that make a game easier do not earn one. */
import { DEFAULT_RULES, type Rules } from "../../../../shared/rules.ts";
import { openModules } from "../../core/closed.ts";
import type { Turn, WorldReader, Deed } from "../../core/module.ts";
import type { Standard, Ribbon } from "../../commons/slots/ribbons.ts";
import { EARNED } from "./earned.ts";

function isEasierThanStandard(rules: Rules, standard: Standard): boolean {
  const usual = standard.kindness(DEFAULT_RULES);
  return standard.kindness(rules).some((figure, i) => figure > (usual[i] ?? figure));
}

/** One day under kinder rules marks the whole run, since its money is still there when the rules go back. */
export function noteDayPlayed(turn: Turn, standard: Standard, deed: Deed): void {
  const { game } = standard;
  const { eased } = EARNED.of(turn, deed.player);
  const wasEased = eased.includes(game);
  const isEased = isEasierThanStandard(turn.rules, standard) || (wasEased && standard.dayOf(deed, turn) > 1);
  if (isEased === wasEased) return;
  EARNED.update(turn, deed.player, { eased: isEased ? [...eased, game] : eased.filter((each) => each !== game) });
}

/** A round's end clears the games that do not play on, and the mark must not outlast their runs. */
export function forgetClearedRuns(turn: Turn, id: number): void {
  const { eased } = EARNED.of(turn, id);
  const cleared = openModules(turn, "score").flatMap(({ name, score }) => (score?.playsOn ? [] : name));
  const kept = eased.filter((game) => !cleared.includes(game));
  if (kept.length < eased.length) EARNED.update(turn, id, { eased: kept });
}

export function isBarredByRules(reader: WorldReader, id: number, { standard }: Ribbon): boolean {
  return (
    !!standard && (isEasierThanStandard(reader.rules, standard) || EARNED.of(reader, id).eased.includes(standard.game))
  );
}
