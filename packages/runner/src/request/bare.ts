import {
  CuecardError,
  type Diagnostic,
  type Llm,
  type Message,
  type ModelRequest,
  type Prompt,
  type Values,
} from "@cuecard/core";
import { programOf, warningsWithCuts } from "@cuecard/core/analysis";
import { error, failure } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import type { RunOptions } from "../options.ts";
import type { PlannedRequest } from "../results.ts";
import { adapterFor } from "./apis.ts";
import { estimated } from "./estimated.ts";
import type { Surroundings } from "./surroundings.ts";

/** In place of help that names an adapter's options, which a run does not have. */
const HELP_BY_CODE: Readonly<Record<string, string>> = {
  tool_undefined: "give it a `description` and an `input` in the front matter",
  history_foreign: "choose a model of the API that this history came from, or give it only roles and text",
};

export type BareBuilder = (values: Values, file: string) => { request: PlannedRequest; warnings: Diagnostic[] };

/** Gives a function that makes the request which an app would send for these values. */
export async function bareBuilderOf(
  prompts: readonly Prompt[],
  llm: Llm,
  options: Pick<RunOptions, "temperature" | "maxOutputTokens" | "budget">,
  surroundings: Surroundings,
): Promise<BareBuilder> {
  const [prompt] = prompts;
  if (!prompt || prompts.length > 1)
    throw failure(error("option_invalid", `a bare run sends one prompt, not ${prompts.length}`));
  const adapt = await adapterFor(llm, surroundings);

  return (values, file) => {
    const made = prompt.request(values, { llm, budget: options.budget });
    const settings = { ...made.settings };
    for (const key of ["temperature", "maxOutputTokens"] as const)
      if (options[key] !== undefined) settings[key] = options[key];
    const warnings = warningsWithCuts(programOf(prompt), made);
    const onWarning = (warning: Diagnostic): void => void warnings.push(warning);
    const request = estimated({
      file,
      model: `${llm.provider}:${llm.model}`,
      temperature: settings.temperature ?? null,
      maxOutputTokens: settings.maxOutputTokens ?? null,
      messages: made.messages.map(asText),
      outputSchema: made.outputSchema,
      tools: made.tools.map(({ name, description, inputSchema }) => ({
        name,
        description: description ?? "",
        inputSchema,
      })),
      decisions: [],
      body: withOwnHelp(() => adapt({ ...made, settings }, { model: llm.model, onWarning })),
    });
    return { request, warnings };
  };
}

function withOwnHelp<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    throw new CuecardError(
      thrown.diagnostics.map((found) => ({ ...found, help: HELP_BY_CODE[found.code] ?? found.help })),
    );
  }
}

/** For showing and estimating. A tool's result, or an item with no role, stands on the user's side. */
function asText(message: ModelRequest["messages"][number]): Message {
  const { role, content = "parts" in message ? message.parts : [message] } = message;
  return {
    role: role === "system" || role === "assistant" ? role : role === "model" ? "assistant" : "user",
    content: [content ?? []].flat().map(textOfPart).join("\n"),
  };
}

function textOfPart(part: unknown): string {
  if (!isDict(part)) return String(part);
  if (typeof part.text === "string") return part.text;
  return `[${part.mediaType ?? part.type ?? Object.keys(part)[0]}]`;
}
