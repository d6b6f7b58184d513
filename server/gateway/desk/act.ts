import { Refusal } from "../../../shared/refusal.ts";
import type { Turn } from "../../world/core/module.ts";
import { DESK } from "../../world/core/reader.ts";
import { runTurn } from "../../world/core/run-turn.ts";
import type { RunningWorld } from "../running-world.ts";

/** Plays one turn as the desk, and resolves once it is saved. Rejects with a `Refusal`. */
export function actAsDesk<T>({ engine, services }: RunningWorld, play: (turn: Turn) => T): Promise<T> {
  return engine.read((world) => {
    const { code, lines, result } = runTurn(world, services.clock.now(), DESK, play);
    if (code) throw new Refusal(code, ...lines);
    return result as T;
  });
}
