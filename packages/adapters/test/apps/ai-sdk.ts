import { toAiSdk } from "@cuecard/adapters/ai-sdk";
import { generateText, jsonSchema, type LanguageModel, stepCountIs, streamText, tool } from "ai";
import { request, type Same, type Verdict } from "./triage.js";

export async function ask(model: LanguageModel): Promise<void> {
  const { output } = await generateText({ model, ...toAiSdk(request) });
  true satisfies Same<typeof output, Verdict>;
  const streamed = await streamText({ model, ...toAiSdk(request, { model }) }).output;
  true satisfies Same<typeof streamed, Verdict>;

  const search = tool({ inputSchema: jsonSchema<{ query: string }>({}), execute: ({ query }) => query.length });
  const find_customer = { execute: async ({ email }: { email: string }) => email };
  await generateText({ model, stopWhen: stepCountIs(3), ...toAiSdk(request, { tools: { search, find_customer } }) });
  toAiSdk(request, { tools: { find_customer: { execute: ({ email }) => email } } });

  // @ts-expect-error
  await generateText(toAiSdk(request));
  // @ts-expect-error
  toAiSdk(request, { tools: { search: { execute: 1 } } });
}
