// `npm test`: the linter, the type checker and every test.
import { ensureChromium } from "./chromium.mjs";
import { install, run } from "./workspace.mjs";

install();
ensureChromium();
run("turbo run lint typecheck typecheck:root test test:root --continue=dependencies-successful");
