/** Runs a real process, and holds the same conversation with it that `wasm` holds. */
import { constants } from "node:os";
import { startProgram } from "../../shared/node/processes.ts";
import type { Exit } from "../outcome.ts";
import { CutShort, type Cut, type Session } from "../session.ts";
import { usageOf } from "./usage.ts";

const LOOK_MS = 20;
/** How many looks in a row must find it still before a line is typed: if it is reading, and if it only may be. */
const STILL_LOOKS = { reading: 2, maybe: 25 };
/** How long it may sleep for each line of input. Waiting for a busy machine is not sleep. */
const MOST_SLEEP_SECONDS = 10;
const MOST_PROCESSES = 32;
/** What an interpreter, Java's above all, may take to start. */
export const TO_START = { cpuSeconds: 1, memoryBytes: 128 * 2 ** 20 };

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Record<string, string | undefined>;
}

export function converse({ command, cwd, env }: Launch, session: Session): Promise<Exit> {
  const { limits, options } = session;
  const { child, stop } = startProgram(command, { cwd, env, extendEnv: false, buffer: false });
  const { stdin, stdout, stderr } = child;
  let interruption: unknown;
  let workSeconds = 0;
  let stillLooks = 0;
  let sleepLooks = 0;

  function guarded<Args extends unknown[]>(step: (...args: Args) => void) {
    return (...args: Args) => {
      try {
        if (!interruption) step(...args);
      } catch (error) {
        interruption = error;
        stop();
      }
    };
  }

  function type(): void {
    if (session.inputEnded) return;
    stillLooks = sleepLooks = 0;
    stdin.write(session.type());
    if (session.inputEnded) stdin.end();
  }

  function look(): void {
    const usage = usageOf(child.pid ?? 0);
    workSeconds = Math.max(workSeconds, usage.cpuSeconds);
    if (usage.processes > MOST_PROCESSES) throw new CutShort("processes");
    if (usage.memoryBytes > limits.memoryBytes + TO_START.memoryBytes) throw new CutShort("memory");
    if (workSeconds > limits.workSeconds + TO_START.cpuSeconds) throw new CutShort("work");
    // Between two looks, all that it printed before the first has arrived.
    stillLooks = !usage.isBusy && (usage.isReading || usage.mayBeReading) ? stillLooks + 1 : 0;
    if (!usage.isBusy && ++sleepLooks * LOOK_MS > (MOST_SLEEP_SECONDS + limits.workSeconds) * 1000)
      throw new CutShort("work");
    if (stillLooks >= (usage.isReading ? STILL_LOOKS.reading : STILL_LOOKS.maybe)) type();
  }

  stdin.on("error", () => undefined);
  stderr.on(
    "data",
    guarded((bytes: Buffer) => session.print("stderr", bytes)),
  );
  stdout.on(
    "data",
    guarded((bytes: Buffer) => {
      stillLooks = 0;
      session.print("stdout", bytes);
      if (options.prompt && session.unheard.search(options.prompt) >= 0) type();
    }),
  );
  if (typeof options.input !== "function") type();
  const looking = setInterval(guarded(look), LOOK_MS);

  return child.then(({ exitCode, signal }) => {
    clearInterval(looking);
    if (interruption instanceof CutShort) return { cut: interruption.cut, workSeconds };
    if (interruption) throw (interruption as Error).cause ?? interruption;
    // A shell and bubblewrap both report a signal in this way.
    const code = exitCode ?? (signal ? 128 + constants.signals[signal] : 127);
    const cuts: Record<number, Cut> = {
      [128 + constants.signals.SIGXCPU]: "work",
      [128 + constants.signals.SIGXFSZ]: "files",
    };
    return { cut: cuts[code], exitCode: code, workSeconds };
  });
}
