import { failure, listNames, messageOf, quote } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import type { ToolCall } from "../presenters/presenter.ts";
import { type Tool, textOfOutput } from "../tools/tool.ts";
import type { AttemptContext } from "./attempt.ts";
import { error } from "./catalogue.ts";
import { redactData } from "./redact.ts";
import type { AssistantPart, PartOf, ToolDefinition } from "./sdk.ts";
import { schemaOf } from "./tool-schemas.ts";

interface ToolsContext extends AttemptContext {
  tools: readonly Tool[];
}

/** A call and its result, as the history keeps them. */
export interface Exchange {
  call: Extract<AssistantPart, { type: "tool-call" }>;
  result: Extract<AssistantPart, { type: "tool-result" }>;
}

export function defineTools(tools: readonly Tool[]): Promise<ToolDefinition[]> {
  const define = async (tool: Tool): Promise<ToolDefinition> => {
    const { name, description } = tool;
    try {
      return { type: "function", name, description, inputSchema: (await schemaOf(tool)).json };
    } catch (thrown) {
      const message = `the input schema of the tool ${quote(name)} cannot be used: ${messageOf(thrown)}`;
      throw failure(error("tool_schema_invalid", message, "give a Zod object of JSON values, or `jsonSchema(...)`"));
    }
  };
  return Promise.all(tools.map(define));
}

/** Shows a call, runs it and shows its result. Whatever goes wrong with it becomes text for the model. */
export async function answerCall(part: PartOf<"tool-call">, context: ToolsContext): Promise<Exchange> {
  const { presenter, redactor, signal } = context;
  // The tool gets what the model wrote: a mark in its input would end up in a file.
  const written = callOf(part);
  const shown = redactData(written, redactor);
  presenter.showToolCall(shown);

  let isError = false;
  const text = await runCall(written, context).catch((thrown: unknown) => {
    isError = true;
    return messageOf(thrown) || "the tool failed";
  });
  signal.throwIfAborted();
  presenter.showToolResult({ id: shown.id, name: shown.name, output: redactor.text(text), isError });

  const call = redactData(written, redactor.credentials);
  const output = redactor.credentials.text(text);
  const names = { toolCallId: call.id, toolName: call.name };
  const providerOptions = part.providerMetadata && {
    providerOptions: redactData(part.providerMetadata, redactor.credentials),
  };
  return {
    // Anthropic refuses a history in which a call's input is not an object.
    call: { type: "tool-call", ...names, input: isDict(call.input) ? call.input : {}, ...providerOptions },
    result: { type: "tool-result", ...names, output: { type: isError ? "error-text" : "text", value: output } },
  };
}

export function callOf({ toolCallId, toolName, input }: PartOf<"tool-call">): ToolCall {
  return { id: toolCallId, name: toolName, input: readArguments(input) };
}

/** The arguments as an object, or else as the model wrote them. */
function readArguments(text: string): unknown {
  try {
    const input: unknown = JSON.parse(text.trim() || "{}");
    return isDict(input) ? input : text;
  } catch {
    return text;
  }
}

async function runCall(call: ToolCall, { tools, presenter, redactor, signal }: ToolsContext): Promise<string> {
  const tool = tools.find(({ name }) => name === call.name);
  if (tool === undefined) {
    const names = tools.map(({ name }) => name);
    throw new Error(`unknown tool ${quote(call.name)}; the available tools are ${listNames(names, names.length)}`);
  }
  const invalid = `invalid arguments for ${quote(call.name)}`;
  if (typeof call.input === "string") throw new Error(`${invalid}: ${quote(call.input)} is not a JSON object`);
  // The tool gets its own copy, so that it cannot change the history.
  const input = await (await schemaOf(tool)).parse(structuredClone(call.input)).catch((thrown: unknown) => {
    throw new Error(`${invalid}: ${messageOf(thrown)}`);
  });

  presenter.showToolProgress(redactData(call, redactor));
  signal.throwIfAborted();
  return textOfOutput(await tool.run(input, { signal }));
}
