import { CuecardError, type Diagnostic, type Llm, type ModelRequest, type Template, type Values } from "@cuecard/core";
import { assembleIfText, compileDataOf, type Program, programOf } from "@cuecard/core/analysis";
import { fromProgram, jinjaSupport } from "@cuecard/core/runtime";
import type { ContentBlock, PromptMessage } from "@modelcontextprotocol/server";
import { type Turn, turnsOf } from "./content.ts";

export function renderMessages(
  template: Template,
  values: Values,
  llm: Llm | undefined,
): { messages: PromptMessage[]; warnings: Diagnostic[] } {
  const assembly = assembleIfText(template, values, { llm });
  if (assembly) {
    const turns = assembly.messages.map(({ role, content }) => ({ role, content: textBlock(content) }));
    return { messages: messagesOf(turns, assembly.outputSchema), warnings: assembly.warnings };
  }
  const request = requestOf(template, values, llm);
  const { turns, errors } = turnsOf(request);
  if (errors.length > 0) throw new CuecardError(errors);
  return { messages: messagesOf(turns, request.outputSchema), warnings: request.warnings };
}

/** The client chooses the model and its settings, so the front matter's have no say, as in a text. */
function requestOf(template: Template, values: Values, llm: Llm | undefined): ModelRequest {
  const whole = programOf(template);
  const program: Program = { ...whole, request: { name: template.name, outputSchema: whole.request?.outputSchema } };
  return fromProgram(program, { filters: compileDataOf(template).options.filters, jinjaSupport }).request(values, {
    llm,
  });
}

/** MCP has no system role, and some agents read only one message, so system text opens the first user message. */
function messagesOf(turns: readonly Turn[], outputSchema: unknown): PromptMessage[] {
  const opening = turns.flatMap(({ role, content }) =>
    role === "system" && content.type === "text" ? content.text : [],
  );
  // A prompt has no field for a schema that was laid out apart from the text.
  if (outputSchema !== null) opening.push(`Reply with JSON that fits this schema:\n${JSON.stringify(outputSchema)}`);
  const messages = turns.flatMap(({ role, content }): PromptMessage[] => {
    if (role !== "system") return [{ role, content }];
    return content.type === "text" ? [] : [{ role: "user", content }];
  });
  const firstAt = messages.findIndex(({ role }) => role === "user");
  const first = messages[firstAt];
  if (first?.content.type === "text") first.content = textBlock([...opening, first.content.text].join("\n\n"));
  else if (opening.length > 0)
    messages.splice(Math.max(firstAt, 0), 0, { role: "user", content: textBlock(opening.join("\n\n")) });
  return messages;
}

function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}
