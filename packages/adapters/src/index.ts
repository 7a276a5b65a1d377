// Reading a model's reply. Each SDK's adapter has an entry of its own, so that its types need no other SDK.

export { parseReply } from "./reply.ts";
export type { AdapterOptions, ToolDefinition } from "./shared/options.ts";
