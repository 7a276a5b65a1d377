import { JINJA_SEMANTICS } from "./jinja/semantics.ts";
import type { JinjaSupport } from "./renderer.ts";

/** Jinja's values, filters and methods, for `fromProgram`. A bundle that does not name it stays smaller. */
export const jinjaSupport: JinjaSupport = JINJA_SEMANTICS;
