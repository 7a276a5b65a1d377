// `npm test`: the linter, the type checker and every test.
import { ensureChromium } from "./chromium.mjs";
import { install, run } from "./workspace.mjs";

install();
ensureChromium();
// The install tests take longest and build a copy of their own, so as a task apart they can start first.
run("turbo run test:install lint typecheck typecheck:root test test:root --continue=dependencies-successful");
