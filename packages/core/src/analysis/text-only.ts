import { CuecardError } from "../diagnostics/error.ts";
import type { Renderer, RenderOptions } from "../runtime/renderer.ts";
import type { Assembly } from "../runtime/results.ts";
import type { Values } from "../runtime/values.ts";

/** What `assemble` gives, or null if these values lead to a part that is no text. */
export function assembleIfText(prompt: Renderer, values: Values, options?: RenderOptions): Assembly | null {
  try {
    return prompt.assemble(values, options);
  } catch (thrown) {
    if (thrown instanceof CuecardError && thrown.diagnostics.some(({ code }) => code === "message_not_text"))
      return null;
    throw thrown;
  }
}
