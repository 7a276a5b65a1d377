// `npm run build`
import { install, run } from "./workspace.mjs";

install();
run("turbo run build bundle");
