import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source", "node"] } },
  test: { testTimeout: 60_000 },
});
