import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Loading the whole town again for each file would take longer than most files' tests.
    isolate: false,
    // Many tests start real processes. These limits only catch a hang; no test measures speed.
    testTimeout: 60_000,
    // The slow tests mostly wait, so more of them can run at once than there are cores.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    reporters: ["default", "./test/support/totals.ts"],
  },
});
