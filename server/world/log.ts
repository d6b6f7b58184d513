/** The teachers' log of public talk, trades and teachers' actions. */
import { LIMITS } from "../../shared/limits.ts";
import type { Turn } from "./turn.ts";

const REPEAT_LINES = 50;

export function log(turn: Turn, text: string, ...about: number[]): void {
  const { tick, day } = turn.clock;
  turn.delete("log", turn.append("log", { tick, day, text, about }) - LIMITS.logLines);
}

/** Logs what the actor did, as in "muted Ada". */
export function logDeed(turn: Turn, deed: string, ...about: number[]): void {
  log(turn, `${turn.name(turn.me)} ${deed}.`, turn.me, ...about);
}

/** For a deed that can be repeated fast enough to push everything else out of the log. */
export function logDeedOnce(turn: Turn, deed: string): void {
  const text = `${turn.name(turn.me)} ${deed}.`;
  const last = turn.world.lastId("log");
  for (let id = last; id > last - REPEAT_LINES; id--) if (turn.find("log", id)?.text === text) return;
  log(turn, text, turn.me);
}
