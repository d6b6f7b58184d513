import type { Script } from "../command.ts";
import type { FileBytes } from "../files.ts";
import type { Exit } from "../outcome.ts";
import type { Session } from "../session.ts";
import type { Machine } from "./machine.ts";

/** What our code inside the interpreter is told to run. No frame of a `hidden` file is printed. */
export interface Job extends Script {
  readonly hidden: readonly string[];
}

export interface Interpreter {
  /** Roughly what a laptop burns in a second. Changing it changes which slow programs are stopped. */
  readonly fuelPerSecond: number;
  /** Starts the interpreter with our `guest` code in it, at build time, and gives the snapshot's `entry`. */
  readonly boot: (machine: Machine, session: Session, guest: string) => number[];
  readonly run: (machine: Machine, entry: readonly number[], session: Session, files: FileBytes, job: Job) => Exit;
}
