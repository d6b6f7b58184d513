import { expect, test } from "vitest";
import { Threads } from "../../../server/engine/tasks/workers.ts";

const HOLD = { file: "test/sandbox/tasks.mjs", name: "hold" };

test("a class's routine work leaves a thread for whoever is waiting, and is all done in the end", async () => {
  const [threads, world] = [new Threads(), {}];
  const [held, free] = [0, 1].map((isFree) => new Int32Array(new SharedArrayBuffer(8)).fill(isFree, 1));
  const routine = Array.from({ length: 12 }, (_, lane) =>
    threads.run({ ...HOLD, isRoutine: true }, held, { world, lane }),
  );
  await threads.run(HOLD, free, { world, lane: 99 });
  expect(held[0]).toBeLessThan(12);

  Atomics.store(held, 1, 1);
  Atomics.notify(held, 1);
  await Promise.all(routine);
  expect([held[0], free[0]]).toEqual([12, 1]);
});

test("routine work keeps its turn while it rests, so long calls that came later do not hold it up", async () => {
  const [threads, world] = [new Threads(), {}];
  const [held, free] = [0, 1].map((isFree) => new Int32Array(new SharedArrayBuffer(8)).fill(isFree, 1));
  const routine = Array.from({ length: 12 }, (_, lane) =>
    threads.run({ ...HOLD, isRoutine: true }, free, { world, lane }),
  );
  const long = Array.from({ length: 8 }, (_, lane) => threads.run(HOLD, held, { world, lane: `long ${lane}` }));
  await Promise.all(routine);
  expect(free[0]).toBe(12);

  Atomics.store(held, 1, 1);
  Atomics.notify(held, 1);
  await Promise.all(long);
});
