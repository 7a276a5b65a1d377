import { parseReply } from "@cuecard/adapters";
import { toGemini } from "@cuecard/adapters/gemini";
import type { GoogleGenAI } from "@google/genai";
import { request, type Same, type Verdict } from "./triage.js";

export async function ask({ models }: GoogleGenAI): Promise<void> {
  const verdict = parseReply(request, (await models.generateContent(toGemini(request))).text);
  true satisfies Same<typeof verdict, Verdict>;
  for await (const chunk of await models.generateContentStream(toGemini(request))) chunk.text;

  // @ts-expect-error
  toGemini(request).config.temperature satisfies string | undefined;
}
