import { defineConfig } from "vitest/config";

// Each folder of `*.test.ts` files is a suite. A client takes seconds to start, and far longer on a busy machine.
export default defineConfig({ test: { testTimeout: 300_000, hookTimeout: 300_000, reporters: "verbose" } });
