import type { Engine } from "../engine/engine.ts";
import type { Services } from "../engine/services.ts";
import { query } from "../world/core/inputs/dispatch.ts";
import type { Answers, Arguments, Queries } from "../world/core/inputs/queries.ts";
import type { CodeGuard } from "./sign-in/code-guard.ts";
import type { Hasher } from "./sign-in/secrets.ts";
import type { Guessers, Throttle } from "./sign-in/throttle.ts";

/** The way in to one world that this server runs. */
export interface RunningWorld {
  readonly name: string;
  readonly engine: Engine;
  readonly hasher: Hasher;
  readonly throttle: Throttle;
  readonly codeGuard: CodeGuard;
  readonly linesPerSecond: number;
  /** The `--host` flag, from which a page works out the address to give a class. */
  readonly listeningHost: string;
  readonly services: Services;
  /** Reads its files again, and resolves with what to tell the teacher. Rejects with a `Refusal`. */
  reload(): Promise<readonly string[]>;
}

/** Resolves once all that the answer rests on is saved. */
export function queryWorld<Name extends keyof Queries>({ engine }: RunningWorld, name: Name, ...args: Arguments[Name]) {
  return engine.read((world): Answers[Name] => query(world, name, ...args));
}

/** Refuses anything but the teacher key. */
export async function checkTeacherKey(
  { engine, hasher, throttle }: RunningWorld,
  typed: string,
  who: Guessers,
  wrong: string,
): Promise<void> {
  const key = await engine.read((world) => world.meta.teacherKey);
  await throttle.attempt(who, () => key !== null && hasher.matches(typed.trim(), key.hash, who), "wrong_key", wrong);
}
