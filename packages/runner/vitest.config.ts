import { defineConfig } from "vitest/config";

// Loading the source and the SDKs takes longer than most files' tests. So they share one process, but for these, which
// replace a module or a global.
const ISOLATED = ["test/model-faults.test.ts", "test/presenters-rich.test.ts"];

export default defineConfig({
  ssr: { resolve: { conditions: ["cuecard-source", "node"] } },
  test: {
    testTimeout: 60_000,
    unstubEnvs: true,
    projects: [
      { extends: true, test: { name: "shared", include: ["test/*.test.ts"], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
});
