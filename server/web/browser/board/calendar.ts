/** The day and its countdown. A quiet tick sends nothing, so the page counts the ticks itself. */
import type { Board } from "../../../../shared/board.ts";
import { clockText, dayText, ticksIn } from "../../../../shared/client/status.ts";
import { showSky } from "../sky.ts";

let seen: { board: Board; at: number } | undefined;

function ticksPassed({ clock }: Board, since: number): number {
  return Math.min(clock.ticksLeft, ticksIn(clock, performance.now() - since));
}

function draw(): void {
  if (!seen) return;
  const { clock } = seen.board;
  const ticksLeft = clock.ticksLeft - ticksPassed(seen.board, seen.at);
  showSky(dayText(seen.board), clockText(clock, ticksLeft), 1 - ticksLeft / clock.dayTicks);
}

export function showCalendar(board: Board): void {
  let at = performance.now();
  // A board that agrees with the count so far keeps its beat, or a busy town's countdown would stumble.
  if (seen?.board.clock.running && seen.board.day === board.day) {
    const passed = ticksPassed(seen.board, seen.at);
    const { ticksLeft, tickMs } = seen.board.clock;
    if (ticksLeft - passed === board.clock.ticksLeft && tickMs === board.clock.tickMs) {
      at = seen.at + passed * tickMs;
    }
  }
  seen = { board, at };
  draw();
}

/** With no link there is no telling whether time passes. */
export function stopCalendar(): void {
  seen = undefined;
}

setInterval(draw, 200);
