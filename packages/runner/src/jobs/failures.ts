import type { CuecardError } from "@cuecard/core";
import { isSpentCredit } from "../model/faults.ts";
import type { Reply } from "../results.ts";
import type { Lane, RunContext } from "./context.ts";

/** Failures that have nothing to do with the file, so that the next one would meet them too. */
const LASTING = new Set([
  "provider_key_invalid",
  "provider_unreachable",
  "provider_rate_limited",
  "model_not_found",
  "reply_unwritable",
]);
const MOST_IN_A_ROW = 3;

export function showFailure({ presenter, plan }: Lane & RunContext, failure: CuecardError, file?: string): void {
  presenter.showError(plan.redactor.text(file ? `${file}: ${failure.message}` : failure.message));
}

/** Tells when sending more files is pointless. */
export class LastingFailures {
  #inARow = 0;
  /** For good: a reply that was already on its way says nothing of the credit that is left. */
  #isSpent = false;

  /** Why no more should be sent, or null. */
  get verdict(): string | null {
    if (this.#isSpent) return "the account's credit or quota is spent";
    if (this.#inARow < MOST_IN_A_ROW) return null;
    return `${MOST_IN_A_ROW} files in a row failed for a cause that would fail the rest`;
  }

  note({ status, diagnostics }: Pick<Reply, "status" | "diagnostics">): void {
    if (diagnostics?.some(isSpentCredit)) this.#isSpent = true;
    if (diagnostics?.some(({ code }) => LASTING.has(code))) this.#inARow++;
    else if (status === "done" || status === "failed") this.#inARow = 0;
  }
}
