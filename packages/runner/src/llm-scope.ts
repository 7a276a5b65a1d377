import { AsyncLocalStorage } from "node:async_hooks";
import type { Llm } from "@cuecard/core";
import { setAmbientLlm } from "@cuecard/core/runtime";

const scope = new AsyncLocalStorage<Llm>();

/**
 * Makes `llm` the current model for `work` and all that it awaits, and so that of every render there which names none.
 * Scopes nest, and parallel ones do not mix.
 */
export function withLlm<Result>(llm: Llm, work: () => Result): Result {
  setAmbientLlm(currentLlm);
  return scope.run(llm, work);
}

/** The model of the innermost `withLlm`. In a tool, that is the model which called it. */
export function currentLlm(): Llm | undefined {
  return scope.getStore();
}
