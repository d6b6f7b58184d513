import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Loading the whole town again for each file would take longer than most files' tests.
    isolate: false,
    // The slow tests mostly wait, so more of them can run at once than there are cores.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // These limits only catch a hang; no test measures speed. They are wide because a server's worker threads have the
    // lowest priority, so on a busy machine a test that waits for them takes many times as long.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000, interval: 20 } },
    reporters: ["default", "./test/support/totals.ts"],
  },
});
