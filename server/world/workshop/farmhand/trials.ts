/** What `try` can be given, and the bound on how many of one player's trials wait. */
import { Refusal } from "../../../../shared/refusal.ts";
import { inWords } from "../../../../shared/text.ts";
import { WaitingTasks } from "../../core/inputs/waiting.ts";
import type { Input, TaskKind, Turn } from "../../core/module.ts";
import { Slot } from "../../core/slot.ts";

const MOST_WAITING = 3;

/** Offered each `try` before it is taken for a file's name. True if it has taken the line. */
export const TRIALS = new Slot<(turn: Turn, input: Input) => boolean>();

const WAITING = new WaitingTasks();
const STARTED = () => ({ count: 0 });

export interface Trial<About> {
  readonly id: number;
  /** Keeps two trials of one file apart, so that each is answered. */
  readonly serial: number;
  readonly about: About;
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
      WAITING.add(turn, id, -1);
      if (turn.presence.has(id)) kind.finish?.(turn, about, results);
    },
    fail(turn, { id }) {
      WAITING.add(turn, id, -1);
      turn.tell(id, "result", ["The town could not run that just now, through no fault of yours. Try it again."]);
    },
    start(turn, about) {
      const [id, started] = [turn.me, turn.recall(STARTED)];
      if (WAITING.of(turn, id) >= MOST_WAITING) {
        throw new Refusal("busy", `You have ${inWords(MOST_WAITING)} tries waiting. Try again when one has answered.`);
      }
      turn.startTask(this, { id, serial: started.count, about }, id);
      turn.onCommit(() => {
        started.count++;
        WAITING.add(turn, id, 1);
      });
    },
  };
}
