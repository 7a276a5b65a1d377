import type { Diagnostic } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";
import type { CoveredBranch } from "../coverage/coverage.ts";
import { warning } from "./catalogue.ts";

/** The warning for a branch that no case reaches. */
export function unreached({ label, reached: _, ...place }: CoveredBranch): Diagnostic {
  return {
    ...warning("branch_unreached", `no case reaches ${quote(label)}`, "add a case that does"),
    ...place,
    via: [],
  };
}
