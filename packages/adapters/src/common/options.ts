import type { Diagnostic, JsonSchema } from "@cuecard/core/requests";

/** What the app knows of a tool. Each field replaces the front matter's. */
export interface ToolDefinition {
  description?: string | undefined;
  inputSchema?: JsonSchema | undefined;
}

/** The second argument of the adapters for a provider's own client. */
export interface AdapterOptions {
  /** The API's own id of the model, in place of the request's. */
  model?: string | undefined;
  /** By name. Only the tools that the front matter lists are offered. */
  tools?: Readonly<Record<string, ToolDefinition>> | undefined;
  /** Called for each thing that the API cannot take as it is. Without it, they go to `console.warn`. */
  onWarning?: ((warning: Diagnostic) => void) | undefined;
}
