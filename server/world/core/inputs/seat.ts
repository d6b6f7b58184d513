import type { Refusal } from "../../../../shared/refusal.ts";
import type { Actions } from "./actions.ts";
import type { Turn, WorldReader } from "../module.ts";
import { INTERNAL_ERROR, runTurn, type Outcome } from "../run-turn.ts";
import { runTyped } from "../side-world.ts";
import { Slot } from "../slot.ts";
import type { World } from "../world.ts";

/** Turns a line as it was typed into commands, and runs each at the seat. With none, a line is run word for word. */
export const LINE_READERS = new Slot<(seat: Seat, typed: Actions["line"]) => Outcome>();

/** Asked of every line, so be quick. What it returns is played in place of any command, as when a program is listening. */
export const LINE_TAKERS = new Slot<
  (world: WorldReader, id: number, line: string) => ((turn: Turn) => void) | undefined
>();

/** A player at the keys. One line of theirs may take several turns, as its parts and readings are tried. */
export class Seat {
  readonly world: World;
  readonly id: number;
  readonly #nowMs: number;

  constructor(world: World, nowMs: number, id: number) {
    this.world = world;
    this.id = id;
    this.#nowMs = nowMs;
  }

  /** Plays a line exactly as it stands, as a turn of its own. */
  run(line: string, day?: number): Outcome {
    const outcome = runTurn(this.world, this.#nowMs, this.id, (turn) => runTyped(turn, { line, day }));
    return outcome.dialog ? { ...outcome, asked: line } : outcome;
  }

  /** For what a line means that is no command. */
  play(meaning: (turn: Turn) => void): Outcome {
    return runTurn(this.world, this.#nowMs, this.id, meaning);
  }

  /** Reading a line happens outside any turn, so a fault there has no turn to catch it. */
  guard(step: () => Outcome): Outcome {
    try {
      return step();
    } catch (error) {
      this.world.reportFault(undefined, error);
      return this.refuse(INTERNAL_ERROR);
    }
  }

  refuse(refusal: Refusal): Outcome {
    return this.play(() => {
      throw refusal;
    });
  }
}
