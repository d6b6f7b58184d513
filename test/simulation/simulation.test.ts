import { describe, expect, test } from "vitest";
import { Simulation } from "./simulation.ts";

const { SEED, SEEDS = 200 } = process.env;
const seeds = SEED ? [Number(SEED)] : Array.from({ length: Number(SEEDS) }, (_, index) => index);

test(`the promise holds for ${SEED ? `seed ${SEED}` : `${SEEDS} seeds`}`, { timeout: 600_000 }, async () => {
  const seen = { answered: 0, refused: 0, unknown: 0, excused: 0, farmDays: 0 };
  for (const seed of seeds) {
    const { referee, story, weather } = await new Simulation(seed).run();
    const replay = `SEED=${seed} npx vitest run test/simulation (${weather.name} weather)`;
    expect(referee.faults.slice(0, 5), [replay, ...story].join("\n")).toEqual([]);
    for (const { answered, refused, excused } of referee.moves) {
      seen[excused ? "excused" : answered ? "answered" : refused ? "refused" : "unknown"]++;
    }
    seen.farmDays += referee.farmDays;
  }
  if (SEED) return;
  console.log(seen);
  // Weather so mild that nothing came of it would prove nothing.
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
});

describe.skipIf(SEED)("the simulation itself", () => {
  test("replays a seed exactly", async () => {
    const [first, second] = [await new Simulation(5).run(), await new Simulation(5).run()];
    expect(second.story).toEqual(first.story);
    expect(second.referee.moves).toEqual(first.referee.moves);
    expect(second.store.read()).toEqual(first.store.read());
  });

  /** Makes the store take each batch as `alter` has changed it. */
  const careless = (alter) => (store) => {
    const write = store.write.bind(store);
    store.write = (lease, batch) => write(...alter(store.state, lease, batch));
    return {};
  };

  const noLeaseCheck = careless(({ incarnation }, lease, batch) => [
    { ...lease, token: incarnation || lease.token },
    batch,
  ]);

  const noBatchNumber = careless((stored, lease, batch) => [lease, { ...batch, number: stored.batch + 1 }]);

  const saidBeforeSaved = () => ({
    wrap: (port) => ({
      ...port,
      async write(lease, batch) {
        port.write(lease, batch).catch(() => undefined);
        return "saved";
      },
    }),
  });

  test.each([
    ["the lease check", noLeaseCheck, /^lost/],
    ["the batch number", noBatchNumber, /^lost/],
    ["saved before said", saidBeforeSaved, /^unsaved/],
  ])("fails without %s", async (_safeguard, sabotage, fault) => {
    const faults = [];
    // Every third seed has a store that never forgets, so only the sabotage can be to blame.
    for (let seed = 0; seed < 150 && !faults.some((each) => fault.test(each)); seed += 3) {
      faults.push(...(await new Simulation(seed, sabotage).run()).referee.faults);
    }
    expect(faults).toContainEqual(expect.stringMatching(fault));
  });
});
