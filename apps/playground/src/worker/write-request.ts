// Imported on demand: a session's request as an adapter writes it, and the program that sends it.

import { CuecardError, type Diagnostic, describeModel, type ModelRequest } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { type Api, SAMPLE_MODELS } from "../session/apis.ts";
import { preambleOf } from "../session/snippets.ts";
import { forPage } from "./evaluate.ts";
import type { WrittenRequest } from "./protocol.ts";
import { attempt, type Counted, requestOfSession, templateOf } from "./render-session.ts";

type Provider = "openai" | "anthropic" | "google";
type Adapter = (request: ModelRequest, options: { model?: string; onWarning(warning: Diagnostic): void }) => object;

interface Sdk {
  /** Null for one that takes any provider's model. */
  provider: Provider | null;
  load(): Promise<Adapter>;
  /** `request` is the adapter's arguments, and `model` an id in quotes. */
  code(request: string, provider: Provider, model: string): { imports: string[]; lines: string[] };
}

const SDKS: Record<Api, Sdk> = {
  openai: {
    provider: "openai",
    load: async () => (await import("@cuecard/adapters/openai")).toOpenAI,
    code: (request) => ({
      imports: ['import { toOpenAI } from "cuecard/openai";', 'import OpenAI from "openai";'],
      lines: [
        `const reply = await new OpenAI().chat.completions.create(toOpenAI(${request}));`,
        "console.log(reply.choices[0]?.message);",
      ],
    }),
  },
  "openai-responses": {
    provider: "openai",
    load: async () => (await import("@cuecard/adapters/openai")).toOpenAIResponses,
    code: (request) => ({
      imports: ['import { toOpenAIResponses } from "cuecard/openai";', 'import OpenAI from "openai";'],
      lines: [
        `const reply = await new OpenAI().responses.create(toOpenAIResponses(${request}));`,
        "console.log(reply.output_text);",
      ],
    }),
  },
  anthropic: {
    provider: "anthropic",
    load: async () => (await import("@cuecard/adapters/anthropic")).toAnthropic,
    code: (request) => ({
      imports: ['import { toAnthropic } from "cuecard/anthropic";', 'import Anthropic from "@anthropic-ai/sdk";'],
      lines: [
        `const reply = await new Anthropic().messages.create(toAnthropic(${request}));`,
        "console.log(reply.content);",
      ],
    }),
  },
  gemini: {
    provider: "google",
    load: async () => (await import("@cuecard/adapters/gemini")).toGemini,
    code: (request) => ({
      imports: ['import { toGemini } from "cuecard/gemini";', 'import { GoogleGenAI } from "@google/genai";'],
      lines: [
        `const reply = await new GoogleGenAI({}).models.generateContent(toGemini(${request}));`,
        "console.log(reply.text);",
      ],
    }),
  },
  "ai-sdk": {
    provider: null,
    async load() {
      const { toAiSdk } = await import("@cuecard/adapters/ai-sdk");
      // Its `output` is made of functions and a promise, which JSON cannot show.
      return (request, options) => {
        const { output, ...rest } = toAiSdk(request, options);
        return output ? { ...rest, output: { "Output.object": request.outputSchema } } : rest;
      };
    },
    code: (request, provider, model) => ({
      imports: [
        'import { toAiSdk } from "cuecard/ai-sdk";',
        `import { ${provider} } from "@ai-sdk/${provider}";`,
        'import { generateText } from "ai";',
      ],
      lines: [
        `const reply = await generateText({ model: ${provider}(${model}), ...toAiSdk(${request}) });`,
        "console.log(reply.text);",
      ],
    }),
  },
};

const PROVIDERS = new Map<string | undefined, Provider>([
  ["openai", "openai"],
  ["anthropic", "anthropic"],
  ["google", "google"],
  ["gemini", "google"],
  ["vertexai", "google"],
]);
const USUAL_APIS: Record<Provider, Api> = { openai: "openai", anthropic: "anthropic", google: "gemini" };

/** Without an `asked` API, it is that of the model. */
export async function prepareRequest(session: Counted, asked: Api | null): Promise<() => WrittenRequest> {
  const chosen = session.model || programOf(templateOf(session)).request?.model;
  const described = chosen ? attempt(() => describeModel(chosen)) : null;
  const llm = described instanceof CuecardError ? null : described;
  const own = PROVIDERS.get(llm?.provider);
  const api = asked ?? USUAL_APIS[own ?? "openai"];
  const sdk = SDKS[api];
  const adapt = await sdk.load();

  const provider = sdk.provider ?? own ?? "openai";
  // Most other providers' servers speak OpenAI's API.
  const compatible = llm && !own && sdk.provider === "openai" ? llm.model : undefined;
  const standIn = own === provider || compatible ? null : SAMPLE_MODELS[provider];
  const used = standIn ? { ...session, model: standIn } : session;
  const modelId = JSON.stringify((standIn || !llm ? describeModel(SAMPLE_MODELS[provider]) : llm).model);

  return () => {
    const diagnostics: Diagnostic[] = [];
    const written = attempt(() => {
      const body = adapt(requestOfSession(used), { model: compatible, onWarning: (found) => diagnostics.push(found) });
      const { imports, lines, call, systemText } = preambleOf(used);
      const sending = sdk.code(compatible ? `request, { model: ${modelId} }` : "request", provider, modelId);
      const code = [
        ...imports,
        ...sending.imports,
        "",
        ...lines,
        `const request = ${call("request")};`,
        ...(systemText ? [`request.messages.unshift({ role: "system", content: ${systemText} });`] : []),
        ...(compatible ? ["// Set OPENAI_BASE_URL to the address of your server."] : []),
        ...sending.lines,
      ];
      return { body: JSON.stringify(body, null, 2), code: `${code.join("\n")}\n` };
    });
    const hasFailed = written instanceof CuecardError;
    if (hasFailed) diagnostics.unshift(...written.diagnostics);
    return { api, standIn, written: hasFailed ? null : written, diagnostics: diagnostics.map(forPage) };
  };
}
