// A request as the parameter of the `openai` client's two APIs.

export { toOpenAI } from "./openai/chat.ts";
export { needsResponses } from "./openai/models.ts";
export { toOpenAIResponses } from "./openai/responses.ts";
export { isStrictSchema } from "./schemas/openai.ts";
