import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/soak/*.soak.ts"],
    fileParallelism: false,
    testTimeout: 3_600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
  },
});
