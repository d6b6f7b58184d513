import { describe, expect, test } from "vitest";
import { Simulation } from "./simulation.ts";

const { SEED, SEEDS = 100, FIRST_SEED = 0 } = process.env;
const seeds = SEED ? [Number(SEED)] : Array.from({ length: Number(SEEDS) }, (_, index) => Number(FIRST_SEED) + index);

test(
  `the promise holds for ${SEED ? `seed ${SEED}` : `${SEEDS} seeds`}`,
  { timeout: 600_000 + 1000 * seeds.length },
  async () => {
    const seen = {
      answered: 0,
      refused: 0,
      unknown: 0,
      excused: 0,
      farmDays: 0,
      farmhandDays: 0,
      marked: 0,
      reopened: 0,
      slowHashes: 0,
    };
    for (const seed of seeds) {
      const { referees, faults, counts, story, weather } = await new Simulation(seed).run();
      const replay = `SEED=${seed} npx vitest run test/simulation (${weather.name} weather)`;
      expect.soft(faults.slice(0, 5), [replay, ...story].join("\n")).toEqual([]);
      for (const { answered, refused, excused } of referees.flatMap(({ moves }) => moves)) {
        seen[excused ? "excused" : answered ? "answered" : refused ? "refused" : "unknown"]++;
      }
      for (const { farmDays } of referees) seen.farmDays += farmDays;
      for (const { farmhandDays } of referees) seen.farmhandDays += farmhandDays;
      for (const { marked } of referees) seen.marked += marked;
      seen.reopened += counts.reopened;
      seen.slowHashes += counts.slowHashes;
    }
    if (SEED) return;
    console.log(seen);
    // Weather so mild that nothing came of it would prove nothing.
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
  },
);

describe.skipIf(SEED)("the simulation itself", () => {
  test("replays a seed exactly", async () => {
    const [first, second] = [await new Simulation(5).run(), await new Simulation(5).run()];
    expect(second.story).toEqual(first.story);
    for (const [world, store] of second.stores.entries()) {
      expect(second.referees[world].moves).toEqual(first.referees[world].moves);
      expect(store.read()).toEqual(first.stores[world].read());
    }
  });

  test("notices if a replay lacks one input", async () => {
    const { everyHost } = await new Simulation(0).run();
    const recording = everyHost
      .flatMap(({ recordings }) => recordings)
      .find(({ inputs }) => inputs.join().includes("deposit"));
    const last = recording.inputs.findLastIndex((input) => input.includes("deposit"));
    expect(recording.differences()).toEqual([]);
    expect(recording.differences(recording.inputs.toSpliced(last, 1))).not.toEqual([]);
  });

  /** Makes the store take each batch as `alter` has changed it. */
  const careless = (alter) => (stores) => {
    for (const store of stores) {
      const write = store.write.bind(store);
      store.write = (lease, batch) => write(...alter(store.state, lease, batch));
    }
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

  const noRenewal = () => ({
    wrap: (port) => ({
      ...port,
      claim: async (lease, previous) => previous === lease.token || port.claim(lease, previous),
    }),
  });

  test.each([
    ["renewing the lease during a slow hash", noRenewal, /^lease/],
    ["the lease check", noLeaseCheck, /^lost/],
    ["the batch number", noBatchNumber, /^lost/],
    ["saved before said", saidBeforeSaved, /^unsaved/],
  ])("fails without %s", async (_safeguard, sabotage, fault) => {
    const faults = [];
    // Every third seed has a store that never forgets, so only the sabotage can be to blame.
    for (let seed = 0; seed < 150 && !faults.some((each) => fault.test(each)); seed += 3) {
      faults.push(...(await new Simulation(seed, sabotage).run()).faults);
    }
    expect(faults).toContainEqual(expect.stringMatching(fault));
  });
});
