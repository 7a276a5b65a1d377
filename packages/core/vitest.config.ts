import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source"] } },
  // Loading the source takes longer than most files' tests, and none of them changes a module.
  test: { testTimeout: 60_000, isolate: false, restoreMocks: true, unstubEnvs: true },
});
