import type { FlexibleSchema } from "ai";

/** What a tool is given beside its input. `signal` aborts when the run is stopped. */
export interface ToolContext {
  signal: AbortSignal;
}

/** Something that a model can call. What `run` throws goes back to the model as text. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  /** A name under which `enabledTools` can choose several tools. */
  group?: string;
  /** A Zod schema, or any other that the AI SDK takes. The input has passed it by the time `run` is called. */
  inputSchema: FlexibleSchema<Input>;
  /** Text goes back as it is, and anything else as JSON. */
  run(input: Input, context: ToolContext): unknown;
}

export function textOfOutput(output: unknown): string {
  return typeof output === "string" ? output : (JSON.stringify(output) ?? "done");
}
