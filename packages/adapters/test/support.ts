import { CuecardError, parseTemplate } from "@cuecard/core";
import { toAiSdk } from "../src/ai-sdk.ts";
import { toAnthropic } from "../src/anthropic.ts";
import { toGemini } from "../src/gemini.ts";
import { toOpenAI, toOpenAIResponses } from "../src/openai.ts";

/** Each adapter, with a model that takes as much as any of its provider's. */
export const ADAPTERS = {
  chat: { adapt: toOpenAI, model: "gpt-4.1" },
  responses: { adapt: toOpenAIResponses, model: "gpt-4.1" },
  anthropic: { adapt: toAnthropic, model: "claude-opus-5" },
  gemini: { adapt: toGemini, model: "gemini-3-pro-preview" },
  aiSdk: { adapt: toAiSdk, model: "anthropic:claude-opus-5" },
};
export const APIS = Object.keys(ADAPTERS);

/** Frozen to its depths, so that an adapter that changed it would throw. */
export function frozen(value) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value)) return value;
  for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}

/** Each key of `matter` takes a line, from line 2 on. With none, the body starts on line 4. */
export function requestOf(body, matter = {}, values = {}) {
  const keys = Object.entries({ ...matter, maxOutputTokens: 100, ...matter }).filter(
    ([, value]) => value !== undefined,
  );
  const head = keys.map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`).join("");
  return frozen(parseTemplate(`---\n${head}---\n${body}`, { path: "t.prompt" }).request(values));
}

/** The body or the errors, and each diagnostic as `code@line`. */
export function send(api, request, options = {}) {
  const { adapt, model } = ADAPTERS[api];
  let diagnostics = [];
  const outcome = (body) => ({
    body,
    found: diagnostics.map(({ code, line }) => `${code}@${line}`),
    said: diagnostics.map(({ message, help }) => `${message}; ${help}`).join("\n"),
  });
  try {
    return outcome(adapt(request, { model, onWarning: (warning) => diagnostics.push(warning), ...options }));
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    diagnostics = [...diagnostics, ...thrown.diagnostics];
    return outcome(undefined);
  }
}

export function messagesOf(body) {
  return body.messages ?? body.input ?? body.contents;
}

/** A line for each message, such as `user:Hi`, each after its `role` tag. */
export function dialogue(...lines) {
  return lines.map((line) => line.replace(/^(system|user|assistant):/, '{{ role "$1" }}')).join("\n");
}
