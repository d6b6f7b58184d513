import { Refusal } from "../../../shared/refusal.ts";
import type { Turn } from "./module.ts";

/** Every `move` is checked. Town life calls this itself and is no move, so that it does not wake a sleeper. */
export function requireUnpaused(turn: Turn, what = "that"): void {
  if (!turn.meta.paused) return;
  const next = turn.isTeacher(turn.me) ? "To go on, type: resume" : "You can still look and talk.";
  throw new Refusal("paused", `The town is paused, so ${what} must wait. ${next}`);
}
