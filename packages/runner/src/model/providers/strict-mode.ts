import { isStrictSchema } from "@cuecard/adapters/openai";
import { isDict } from "@cuecard/core/values";
import type { CallOptions } from "../sdk.ts";

/** With `strict`, OpenAI refuses the whole request for a schema that it could otherwise follow loosely. */
export function allowsStrictMode({ responseFormat }: CallOptions): boolean {
  return responseFormat?.type === "json" && isDict(responseFormat.schema) && isStrictSchema(responseFormat.schema);
}
