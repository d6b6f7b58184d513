import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const PURE = ["test/{server/{world,engine,town},shared,simulation,docs}/**/*.test.ts"];

export default defineConfig({
  test: {
    projects: [
      // Loading the whole town again for each of these files would take longer than their tests.
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      { extends: true, test: { name: "real", include: ["test/**/*.test.ts"], exclude: [...PURE, "**/node_modules"] } },
    ],
    // Many tests start real processes. These limits only catch a hang; no test measures speed.
    testTimeout: 60_000,
    // The slow tests mostly wait, so more of them can run at once than there are cores.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    hookTimeout: 60_000,
    experimental: { fsModuleCache: true },
    expect: { poll: { timeout: 30_000, interval: 20 } },
    reporters: ["default", "./test/support/totals.ts"],
  },
});
