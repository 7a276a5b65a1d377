import type Anthropic from "@anthropic-ai/sdk";
import { parseReply } from "@cuecard/adapters";
import { toAnthropic } from "@cuecard/adapters/anthropic";
import { request, type Same, type Verdict } from "./triage.js";

export async function ask(anthropic: Anthropic): Promise<void> {
  const tools = { search: { description: "Search", inputSchema: { type: "object" } } };
  const { content } = await anthropic.messages.create(toAnthropic(request, { tools }));
  const verdict = parseReply(request, content.find((block) => block.type === "text")?.text);
  true satisfies Same<typeof verdict, Verdict>;
  for await (const event of await anthropic.messages.create({ ...toAnthropic(request), stream: true })) event.type;
  anthropic.messages.stream(toAnthropic(request));

  // @ts-expect-error
  toAnthropic(request).max_tokens satisfies string;
}
