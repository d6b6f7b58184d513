/** What the projector shows. No talk but a teacher's announcements reaches it. */
import type { Board } from "../../../../shared/board.ts";
import type { WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";
import { clockState, roundState } from "../../core/view.ts";

/** Each module fills in its own fields. This is asked twice a second while a board is open. */
export const BOARD_PARTS = new Slot<(reader: WorldReader) => Partial<Board>>();

export function boardOf(reader: WorldReader, name: string): Board {
  const board: Board = {
    world: name,
    joinCode: reader.meta.joinCode,
    online: reader.presence.size,
    day: reader.clock.day,
    weekday: reader.weekday,
    clock: { ...clockState(reader), running: reader.isRunning },
    round: roundState(reader),
    heading: "",
    lists: [],
    chart: [],
    news: [],
  };
  for (const part of reader.blueprint.all(BOARD_PARTS)) Object.assign(board, part(reader));
  return board;
}
