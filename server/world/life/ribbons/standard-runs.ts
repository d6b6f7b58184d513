/** A ribbon for skill must mean the same in every class, so rules that make a game easier do not earn one. */
import { DEFAULT_RULES, type Rules } from "../../../../shared/rules.ts";
import type { Turn, WorldReader, Deed } from "../../core/module.ts";
import type { Standard, Ribbon } from "../../commons/slots/ribbons.ts";
import { EARNED } from "./earned.ts";

/** Every working farm asks at every nightfall, and the rules seldom change. */
const EASED = new WeakMap<Rules, Map<Standard, boolean>>();

function isEased(rules: Rules, standard: Standard): boolean {
  const known = EASED.get(rules) ?? new Map<Standard, boolean>();
  if (!known.has(standard)) {
    const usual = standard.kindness(DEFAULT_RULES);
    EASED.set(
      rules,
      known.set(
        standard,
        standard.kindness(rules).some((figure, i) => figure > (usual[i] ?? figure)),
      ),
    );
  }
  return known.get(standard) === true;
}

/** One day under kinder rules marks the whole run, since its money is still there when the rules go back. */
export function noteDayPlayed(turn: Turn, standard: Standard, deed: Deed): void {
  const [{ game }, { player }] = [standard, deed];
  const { eased } = EARNED.of(turn, player);
  const was = eased.includes(game);
  if ((isEased(turn.rules, standard) || (was && standard.dayOf(deed, turn) > 1)) === was) return;
  EARNED.update(turn, player, { eased: was ? eased.filter((each) => each !== game) : [...eased, game] });
}

export function isBarredByRules(reader: WorldReader, id: number, { standard }: Ribbon): boolean {
  return !!standard && (isEased(reader.rules, standard) || EARNED.of(reader, id).eased.includes(standard.game));
}
