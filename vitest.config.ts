import { defineConfig } from "vitest/config";

// Serves the root, and any package that has no configuration of its own.
export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source", "node"] } },
  test: { include: ["test/**/*.test.ts", "tooling/test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
