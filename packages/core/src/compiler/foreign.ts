// The passes that only other engines' languages need. See `syntax/foreign.ts` for why they have one door.

import type { Program } from "../program/program.ts";
import { bindPartials } from "./bind-partials.ts";
import { finishJinja } from "./jinja.ts";

export function finishForeign(program: Program): void {
  if (program.syntax === "jinja") finishJinja(program);
  else bindPartials(program);
}
