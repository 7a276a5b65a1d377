import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source"] } },
  // No test changes a module, so the files share one process, and with it the thread of test/warm-cli.ts.
  test: { globalSetup: "./test/build-first.ts", testTimeout: 60_000, isolate: false },
});
