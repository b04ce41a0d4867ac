import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    restoreMocks: true,
    unstubGlobals: true,
    // No test waits for real time, so only a very busy machine comes near this.
    testTimeout: 60_000,
  },
});
