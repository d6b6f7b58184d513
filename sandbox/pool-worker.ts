import { constants, setPriority } from "node:os";
import { workerData as givesWay } from "piscina";

// Only on Linux does this lower one thread, and not the whole process.
if (givesWay && process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

export interface Call {
  readonly module: string;
  readonly name: string;
  readonly argument: unknown;
}

/** A task's own error comes back as a reply, so that the pool can tell it from a worker's death. */
export type Reply = { readonly result: unknown } | { readonly error: unknown };

export default async function answer({ module, name, argument }: Call): Promise<Reply> {
  try {
    const task = ((await import(module)) as Record<string, ((argument: unknown) => unknown) | undefined>)[name];
    if (!task) throw new Error(`${module} does not export ${name}.`);
    return { result: await task(argument) };
  } catch (error) {
    return { error };
  }
}
