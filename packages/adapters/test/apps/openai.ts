import { parseReply } from "@cuecard/adapters";
import { toOpenAI, toOpenAIResponses } from "@cuecard/adapters/openai";
import type OpenAI from "openai";
import { request, type Same, untyped, type Verdict } from "./triage.js";

export async function ask(openai: OpenAI): Promise<void> {
  const completion = await openai.chat.completions.create(toOpenAI(request, { model: "gpt-5" }));
  const verdict = parseReply(request, completion.choices[0]?.message.content);
  true satisfies Same<typeof verdict, Verdict>;
  for await (const chunk of await openai.chat.completions.create({ ...toOpenAI(request), stream: true })) chunk.choices;
  openai.chat.completions.stream(toOpenAI(request));

  const response = await openai.responses.create(toOpenAIResponses(request));
  const anything = parseReply(untyped, response.output_text);
  true satisfies Same<typeof anything, unknown>;
  for await (const event of await openai.responses.create({ ...toOpenAIResponses(request), stream: true })) event.type;
  openai.responses.stream(toOpenAIResponses(request));

  // @ts-expect-error
  await openai.chat.completions.create(toOpenAIResponses(request));
  // @ts-expect-error
  toOpenAI(request, { tools: { search: { schema: {} } } });
}
