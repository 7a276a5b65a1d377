// Dotprompt, against the release of npm's `dotprompt` that the benchmark installs.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compile } from "../../packages/core/src/index.ts";
import { generateContexts } from "./dotprompt-contexts.ts";
import { generateDotprompt } from "./dotprompt-samples.ts";
import type { Language, Sample } from "./language.ts";

interface Message {
  role?: string;
  content?: unknown;
}

interface Engine {
  definePartial(name: string, source: string): void;
  render(source: string, data: object): Promise<{ messages: Message[] }>;
}

const HELPERS = {
  wrap: (value: unknown) => `<${typeof value}>`,
  kind: (value: unknown) => (value === null ? "null" : typeof value),
  same: (value: unknown) => value,
  both: (first: unknown, second: unknown) => Boolean(first) && Boolean(second),
};

/** A message's ends are compared only where there is no role, since cuecard trims them there by design. */
function shown(messages: readonly Message[], { template, files }: Sample): string {
  const hasRoles = /role|history|media/.test(template + Object.values(files).join(""));
  const texts = messages.map(({ role, content }) => {
    const text = typeof content === "string" ? content : (content as object[]).map(textOfPart).join("");
    return [role === "model" ? "assistant" : role, hasRoles ? text.trim() : text] as const;
  });
  return JSON.stringify(texts.filter(([, text]) => text.trim() !== ""));
}

function textOfPart(part: { text?: string; data?: string; media?: { url: string } }): string {
  return part.text ?? part.data ?? part.media?.url ?? "";
}

async function original(samples: readonly Sample[]): Promise<(string | null)[]> {
  const { Dotprompt } = createRequire(resolve("tooling/bench/package.json"))("dotprompt");
  const engine: Engine = new Dotprompt({ helpers: HELPERS });
  const outputs: (string | null)[] = [];
  for (const sample of samples) {
    for (const [file, text] of Object.entries(sample.files))
      engine.definePartial(file.slice(1, -".prompt".length), text);
    const { "@state": state, ...input } = sample.values;
    const rendering = engine.render(sample.template, { input, context: { state } });
    outputs.push(
      await rendering.then(
        ({ messages }) => shown(messages, sample),
        () => null,
      ),
    );
  }
  return outputs;
}

function ours(sample: Sample): string {
  const { template, files, values } = sample;
  return shown(compile(template, { syntax: "dotprompt", files, filters: HELPERS }).request(values).messages, sample);
}

export const DOTPROMPT: Language = { generate: generateDotprompt, original, ours };
export const DOTPROMPT_CONTEXTS: Language = { generate: generateContexts, original, ours };
