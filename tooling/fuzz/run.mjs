// Bundles the fuzzer with the workspace's source, which Node 20 cannot import, and runs it.

import { runBundled } from "../scripts/run-bundled.mjs";

await runBundled("tooling/fuzz/main.ts", ["--max-old-space-size=512"]);
