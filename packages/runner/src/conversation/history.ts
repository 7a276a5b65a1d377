import { isDict } from "@cuecard/core/values";
import type { ModelMessage } from "ai";
import { estimateTokens } from "../model/estimate.ts";
import type { TurnOutcome } from "../model/turn.ts";

/** The messages of a conversation, and how much of the context window they take. */
export class History {
  readonly #system: ModelMessage[];
  #messages: ModelMessage[];
  /** The provider's last count, and how many messages it covers. */
  #measured: { tokens: number; messages: number } | null = null;
  #hasFailed = false;

  constructor(request: readonly ModelMessage[]) {
    this.#system = request.filter(({ role }) => role === "system");
    this.#messages = request.filter(({ role }) => role !== "system");
  }

  /** Without the system message. */
  get messages(): ModelMessage[] {
    return [...this.#messages];
  }

  get request(): ModelMessage[] {
    return [...this.#system, ...this.#messages];
  }

  get tokens(): number {
    if (!this.#measured) return estimateTokens({ messages: this.request });
    return this.#measured.tokens + estimateTokens({ messages: this.#messages.slice(this.#measured.messages) });
  }

  /** The last role alone does not tell, since a prompt may end with the start of the assistant's answer. */
  get awaitsReply(): boolean {
    return this.#hasFailed || (this.#messages.at(-1)?.role ?? "assistant") !== "assistant";
  }

  say(text: string): void {
    this.#messages.push({ role: "user", content: text });
  }

  /** Of a failed turn only the finished tool steps stay: those did happen, and a call without a result is refused. */
  record({ messages, failure, contextTokens }: TurnOutcome): void {
    const kept = failure ? messages.slice(0, messages.findLastIndex(({ role }) => role === "tool") + 1) : messages;
    this.#messages.push(...kept);
    this.#hasFailed = failure !== null;
    if (!failure && contextTokens) this.#measured = { tokens: contextTokens, messages: this.#messages.length };
  }

  /** Signed reasoning is bound to all that came before it, and is refused once any of that has changed. */
  replace(messages: readonly ModelMessage[]): void {
    this.#messages = messages.flatMap(withoutReasoning);
    this.#measured = null;
    this.#hasFailed = false;
  }
}

function withoutReasoning(message: ModelMessage): ModelMessage[] {
  if (message.role !== "assistant" || typeof message.content === "string") return [message];
  const content = message.content.filter(({ type }) => type !== "reasoning").map(unlinked);
  return content.length === 0 ? [] : [{ ...message, content }];
}

/** OpenAI refuses an item's id without the reasoning that led to it, and OpenRouter copies reasoning onto other parts. */
function unlinked<Part extends object>(part: Part): Part {
  if (!("providerOptions" in part) || !isDict(part.providerOptions)) return part;
  const kept = Object.entries(part.providerOptions).map(([provider, options]) => {
    const { itemId, reasoning_details, ...rest } = isDict(options) ? options : {};
    return [provider, rest];
  });
  return { ...part, providerOptions: Object.fromEntries(kept) };
}
