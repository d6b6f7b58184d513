/** The slips that neither language complains of. The program would run, and its author be left to wonder. */
import type { ProgramFault } from "../../../shared/protocol.ts";
import { compareWith } from "./common.ts";
import type { Scene } from "./scene.ts";

const BARE_MOVE =
  /(?:^\s*|^\s*(?:if|elif|else)\b.*[:)]\s+)((?:town\.)?(?:(?:farm|lawns|garden)\.(buy|sell|mow|upgrade|plant|fertilize)|start_farm|startFarm));?$/;
const SQUARE_MOVE = /\b(?:farm|lawns|garden)\.(?:buy|sell)\[/;
const SETS_IN_IF = /\bif\s*\(\s*[\w.[\]"]+\s*=\s*(?:""|-?\d+|true|false|null)\s*(?:\)|&&|\|\|)/;
const EMPTY_IF = /^\s*if\s*\((?:[^()]|\([^()]*\))*\)\s*;\s*\{?$/;

export function silentSlipIn(scene: Scene): ProgramFault | undefined {
  for (const { line, text, standsAlone } of scene.statements()) {
    const fault = (sentence: string) => scene.fault({ line, sentence });
    const [, move, name = ""] = BARE_MOVE.exec(text) ?? [];
    if (move && standsAlone) {
      return fault(`A move does nothing without its brackets. Write: ${move}(${/buy|sell/.test(name) ? "..." : ""})`);
    }
    if (scene.isPython) continue;
    if (SQUARE_MOVE.test(text)) return fault("A move takes round brackets, and not square ones, as in: buy(5)");
    if (SETS_IN_IF.test(text)) return fault(compareWith("==="));
    if (EMPTY_IF.test(text)) return fault("The ; ends this if, so what follows would always run. Take it out.");
  }
  return undefined;
}
