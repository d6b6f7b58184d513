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

/** `id` is the player who started it. */
export type Trial<About> = About & { readonly id: number };

/** A kind of task that a player starts at will. It ends unheard if they have signed out or been removed. */
export function trialKind<About, Request, Result>(
  kind: TaskKind<Trial<About>, Request, Result>,
): typeof kind & { start(turn: Turn, about: About): void } {
  return {
    ...kind,
    prepare: (reader, trial) => (reader.presence.has(trial.id) && kind.prepare(reader, trial)) || [],
    finish(turn, trial, results) {
      WAITING.add(turn, trial.id, -1);
      if (turn.presence.has(trial.id)) kind.finish?.(turn, trial, results);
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
      // The serial keeps two trials of one file apart, so that each is answered.
      turn.startTask(this, { ...about, id, serial: started.count }, id);
      turn.onCommit(() => {
        started.count++;
        WAITING.add(turn, id, 1);
      });
    },
  };
}
