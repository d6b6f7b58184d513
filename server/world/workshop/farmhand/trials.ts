/** What `try` can be given, and the bound on how many of one player's trials wait. */
import { Refusal } from "../../../../shared/refusal.ts";
import { inWords } from "../../../../shared/text.ts";
import type { Input, TaskKind, Turn, WorldReader } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

const MOST_WAITING = 3;

/** Offered each `try` before it is taken for a file's name. True if it has taken the line. */
export const TRIALS = new Slot<(turn: Turn, input: Input) => boolean>();

/** Not stored, since no trial outlives its server. */
const WAITING = () => ({ started: 0, byPlayer: new Map<number, number>() });

export interface Trial<About> {
  readonly id: number;
  /** Keeps two trials of one file apart, so that each is answered. */
  readonly serial: number;
  readonly about: About;
}

function count(reader: WorldReader, id: number, change: number): void {
  const { byPlayer } = reader.recall(WAITING);
  const waiting = (byPlayer.get(id) ?? 0) + change;
  if (waiting > 0) byPlayer.set(id, waiting);
  else byPlayer.delete(id);
}

/** A kind of task that a player starts at will. It ends unheard if they have signed out or been removed. */
export function trialKind<About, Request, Result>(
  kind: TaskKind<About, Request, Result>,
): TaskKind<Trial<About>, Request, Result> & { start(turn: Turn, about: About): void } {
  return {
    name: kind.name,
    work: kind.work,
    prepare: (reader, { id, about }) => (reader.presence.has(id) && kind.prepare(reader, about)) || [],
    finish(turn, { id, about }, results) {
      count(turn, id, -1);
      if (turn.presence.has(id)) kind.finish?.(turn, about, results);
    },
    fail(turn, { id }) {
      count(turn, id, -1);
      turn.tell(id, "result", ["The town could not run that just now, through no fault of yours. Try it again."]);
    },
    start(turn, about) {
      const [id, waiting] = [turn.me, turn.recall(WAITING)];
      if ((waiting.byPlayer.get(id) ?? 0) >= MOST_WAITING) {
        throw new Refusal("busy", `You have ${inWords(MOST_WAITING)} tries waiting. Try again when one has answered.`);
      }
      turn.startTask(this, { id, serial: waiting.started, about }, id);
      turn.onCommit(() => {
        waiting.started++;
        count(turn, id, 1);
      });
    },
  };
}
