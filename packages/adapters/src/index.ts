// Reading a model's reply. Each SDK's adapter has an entry of its own, so that its types need no other SDK.

export type { AdapterOptions, ToolDefinition } from "./common/options.ts";
export { parseReply } from "./reply.ts";
