// `render --to`: a whole request as JSON, as cuecard or a provider's SDK has it.

import {
  type Budget,
  CuecardError,
  type Diagnostic,
  type Llm,
  type ModelRequest,
  type Template,
  type Values,
} from "@cuecard/core";
import { programOf, warningsWithCuts } from "@cuecard/core/analysis";
import { splitModelId } from "@cuecard/core/requests";
import type { Renderer } from "@cuecard/core/runtime";
import { forCommandLine } from "./wording.ts";

type Adapter = (
  request: ModelRequest,
  options: { model: string | undefined; onWarning(warning: Diagnostic): void },
) => object;

const ADAPTERS = {
  request: async () => (request) => ({ ...request, warnings: request.warnings.map(forCommandLine) }),
  openai: async () => (await import("@cuecard/adapters/openai")).toOpenAI,
  "openai-responses": async () => (await import("@cuecard/adapters/openai")).toOpenAIResponses,
  anthropic: async () => (await import("@cuecard/adapters/anthropic")).toAnthropic,
  gemini: async () => (await import("@cuecard/adapters/gemini")).toGemini,
} satisfies Record<string, () => Promise<Adapter>>;

export type BodyName = keyof typeof ADAPTERS;

export const BODY_NAMES = Object.keys(ADAPTERS);

/** A `--model` of any other provider is taken for that of a server which speaks the chosen API. */
const PROVIDERS = ["openai", "anthropic", "google", "gemini"];
/** The front matter says nothing of the API, so there only these count. */
const SPEAK_OPENAI = ["azure", "compatible", "ollama", "openrouter"];

/** In place of help that names an adapter's options. */
const HELP_BY_CODE: Readonly<Record<string, string>> = {
  api_unfit: "pass --to openai-responses",
  model_unset: "pass --model PROVIDER:ID, or write `model:` in the front matter",
  model_foreign: "pass --model with a model of this API, or choose another --to",
  tool_undefined: "give it a `description` and an `input` in the front matter, or pass --to request",
};

/** What the command line adds to the template's own request. */
export interface BodyOptions {
  llm: Llm | undefined;
  budget: Budget | undefined;
  /** Renders in place of the template. */
  standIn?: Renderer;
  /** Empty for none. */
  systemText: string;
  maxOutputTokens: number | undefined;
}

export type BodyMaker = (values: Values) => { body: object; warnings: Diagnostic[] };

export async function loadBodyMaker(name: BodyName, template: Template, options: BodyOptions): Promise<BodyMaker> {
  const adapt: Adapter = await ADAPTERS[name]();
  const { llm, budget, standIn = template, systemText, maxOutputTokens } = options;
  const model = modelOfOtherServer(name, template, llm);
  return (values) => {
    const request = standIn.request(values, { llm, budget });
    if (systemText !== "") request.messages.unshift({ role: "system", content: systemText });
    if (maxOutputTokens !== undefined) request.settings.maxOutputTokens = maxOutputTokens;
    const warnings = warningsWithCuts(programOf(template), request);
    try {
      return { body: adapt(request, { model, onWarning: (warning) => warnings.push(withOwnHelp(warning)) }), warnings };
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      throw new CuecardError(thrown.diagnostics.map(withOwnHelp));
    }
  };
}

function modelOfOtherServer(name: BodyName, template: Template, llm: Llm | undefined): string | undefined {
  if (llm) return PROVIDERS.includes(llm.provider) ? undefined : llm.model;
  const written = splitModelId(programOf(template).request?.model ?? "");
  return written && name.startsWith("openai") && SPEAK_OPENAI.includes(written.provider) ? written.model : undefined;
}

function withOwnHelp(found: Diagnostic): Diagnostic {
  return { ...found, help: HELP_BY_CODE[found.code] ?? found.help };
}

/** JSON in which bytes are base64. */
export function stringifyBody(body: object, indent?: number): string {
  // A Buffer has made itself an object by the time that it is passed as `value`.
  function withBase64(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const original = this[key];
    return original instanceof Uint8Array ? Buffer.from(original).toString("base64") : value;
  }
  return JSON.stringify(body, withBase64, indent);
}
