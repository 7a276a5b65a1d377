import { parseReply } from "@cuecard/adapters";
import { CuecardError, type ModelRequest, type Problem } from "@cuecard/core";
import { error } from "./catalogue.ts";

/** The reply as its schema reads it, or why it does not fit. */
export function readOutput(reply: string, schema: unknown): { output: unknown } | { problem: Problem } {
  const request: ModelRequest = {
    prompt: { name: "", version: null, hash: "" },
    model: null,
    settings: {},
    messages: [],
    tools: [],
    outputSchema: schema as ModelRequest["outputSchema"],
    warnings: [],
    dropped: [],
  };
  try {
    return { output: parseReply(request, reply) };
  } catch (thrown) {
    const [problem] = thrown instanceof CuecardError ? thrown.diagnostics : [];
    if (!problem) throw thrown;
    return { problem };
  }
}

export function requireJson(reply: string): Problem | null {
  try {
    JSON.parse(reply);
    return null;
  } catch {
    const help = "choose a model that has structured output, or another `structured_output_mode` for this one";
    return error("reply_not_json", "the reply is not JSON, though an `outputSchema` was sent", help);
  }
}
