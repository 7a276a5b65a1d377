// The front ends of other engines' languages. They are large, and all of core reaches them through this one function, so that
// the playground's build can load them later. `compiler/foreign.ts` is the same for their passes.

import { DOTPROMPT } from "./dotprompt/parser.ts";
import type { FrontEnd } from "./front-end.ts";
import { JINJA } from "./jinja/front-end.ts";

export function foreignFrontEnd(syntax: "dotprompt" | "jinja"): FrontEnd {
  return syntax === "jinja" ? JINJA : DOTPROMPT;
}
