import { parseReply } from "cuecard/adapters";
import { toOpenAI } from "cuecard/openai";
import type OpenAI from "openai";
import { findOrder } from "./orders.js";
import { type SupportArguments, type SupportOutput, support } from "./prompts.js";

const MOST_CALLS = 5;

/** One customer's conversation. */
export class Chat {
  readonly #openai: OpenAI;
  readonly #customer: SupportArguments["customer"];
  #history: OpenAI.ChatCompletionMessageParam[] = [];

  constructor(openai: OpenAI, customer: SupportArguments["customer"]) {
    this.#openai = openai;
    this.#customer = customer;
  }

  /** A question that fails leaves the history as it was. */
  async ask(question: string, photo?: SupportArguments["photo"]): Promise<SupportOutput> {
    const steps: OpenAI.ChatCompletionMessageParam[] = [];
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      const request = support.request({ customer: this.#customer, history: this.#history, question, photo, steps });
      const body = toOpenAI(request);
      const [{ message }] = (await this.#openai.chat.completions.create(body)).choices;

      if (!message.tool_calls?.length) {
        const reply = parseReply(request, message.content);
        // The template writes the system text anew for each call.
        this.#history = [...body.messages.filter(({ role }) => role !== "system"), message];
        return reply;
      }
      steps.push(message);
      for (const call of message.tool_calls) {
        const isKnown = call.type === "function" && call.function.name === "find_order";
        const content = isKnown ? findOrder(call.function.arguments) : "There is no such tool.";
        steps.push({ role: "tool", tool_call_id: call.id, content });
      }
    }
    throw new Error(`the model gave no answer in ${MOST_CALLS} calls`);
  }
}
