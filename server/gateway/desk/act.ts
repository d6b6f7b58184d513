import { Refusal } from "../../../shared/refusal.ts";
import type { Session } from "../../engine/session.ts";
import type { Turn } from "../../world/core/module.ts";
import { DESK } from "../../world/core/reader.ts";
import type { RunningWorld } from "../running-world.ts";

/** Plays one turn as the desk, and resolves once it is saved. Rejects with a `Refusal`. */
export async function actAsDesk<T>({ engine, services }: RunningWorld, action: (turn: Turn) => T): Promise<T> {
  const moved = new Refusal("store_unavailable", "The town has just left this server. Look before you try again.");
  if (engine.isStopped) throw moved;
  return new Promise((resolve, reject) => {
    // The engine answers no job once it has lost the world, but it does close every session.
    const session: Session = { player: undefined, hear: () => undefined, close: () => reject(moved) };
    let result: T;
    engine.attach(session);
    engine.submit({
      sinceMs: services.clock.now(),
      action(turn) {
        turn.actor = DESK;
        result = action(turn);
      },
      done({ code, lines }) {
        engine.detach(session);
        if (code) reject(new Refusal(code, ...lines));
        else resolve(result);
      },
    });
  });
}
