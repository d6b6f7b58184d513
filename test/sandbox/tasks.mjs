import { getPriority } from "node:os";
import { threadId } from "node:worker_threads";
import { run } from "../../dist/sandbox/index.js";

export async function python(source) {
  const program = { command: ["python3", "main.py"], files: new Map([["main.py", source]]) };
  return { threadId, ran: await run(program, { host: (n) => n * 2, limits: { workSeconds: 0.03 } }) };
}

export function shell(script) {
  return run({ command: ["sh", "main.sh"], files: new Map([["main.sh", script]]) }, {}, "none");
}

export function priority() {
  return getPriority();
}

export function fail() {
  throw new RangeError("The task's own.");
}

export function die() {
  process.exit(1);
}

/** `cells` is shared: this adds one to the first, and waits until the second is set. */
export function hold(cells) {
  Atomics.add(cells, 0, 1);
  Atomics.wait(cells, 1, 0);
}
