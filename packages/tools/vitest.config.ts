import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source", "node"] } },
  // No test changes a module, so the files share one process.
  test: { testTimeout: 60_000, isolate: false },
});
