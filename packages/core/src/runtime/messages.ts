// Roles and chat history. Only these two instructions end a message, so no value ever can.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error, Fault, warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { History, Role } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { linkExpression } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { stepInto } from "./operations.ts";
import { argumentOf, need } from "./outcome.ts";
import { MESSAGE_GAP, Output, type RenderedMessage } from "./output.ts";
import type { Chat, Render, Step } from "./render.ts";
import { shownValue } from "./values.ts";

export function messageInSection(): Problem {
  return error(
    "role_invalid",
    "a message cannot start inside a section",
    "close the section with {{ endsection }} first",
  );
}

export function startMessage(render: Render, tag: Range, role: Role): void {
  if (render.output.role === null) throw new Fault(messageInSection());
  render.chat ??= { messages: [], gap: 0 };
  endMessage(render, render.chat, role);
  render.chat.gap = render.trace?.position ?? 0;
  render.trace?.add("generated", 0, render.frame, tag);
}

/** The messages of a render that has run. With no `role` or `messages` tag, all of it is one, untrimmed. */
export function finishMessages(render: Render): RenderedMessage[] {
  const { chat } = render;
  if (!chat) return [{ role: "user", parts: [{ type: "text", text: render.output.text }] }];
  endMessage(render, chat, "user");
  render.checkRoom(render.frame.tag);
  return chat.messages;
}

/** Drops the white space that the template put at the message's ends, and the message if nothing is left. */
function endMessage(render: Render, { messages, gap }: Chat, nextRole: Role): void {
  const { output, trace } = render;
  const kept = output.trimmedToValues();
  const text = output.text.slice(kept.start, kept.end);
  trace?.trim(gap, output.text.length, kept);
  let { room } = output;
  if (text !== "") {
    if (messages.length > 0) {
      trace?.fill(gap, MESSAGE_GAP.length);
      room -= MESSAGE_GAP.length;
    }
    messages.push({ role: output.role ?? "user", parts: [{ type: "text", text }] });
  }
  render.output = new Output(room - text.length, nextRole);
}

export function linkHistory(tag: History, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker, "list");
  return (render) => {
    const outcome = need(render, tag, evaluate);
    const items = outcome.value ?? [];
    if (!Array.isArray(items)) throw malformed("the history", items);
    for (const [index, item] of items.entries()) {
      const role = stepInto(item, "role");
      const content = stepInto(item, "content");
      const subject = `item ${index} of the history`;
      if (role !== "user" && role !== "assistant") throw malformed(`the role of ${subject}`, role);
      if (typeof content !== "string") throw malformed(`the content of ${subject}`, content);
      const extra = Object.keys(item).find((key) => key !== "role" && key !== "content");
      if (!content) render.warn(tag, () => warning("argument_unused", `${subject} is empty, and is left out`));
      if (extra) render.warn(tag, () => warning("argument_unused", `${quote(extra)} in the history is not passed on`));
      render.spend();
      startMessage(render, tag, role);
      render.writeValue(content, tag, argumentOf(outcome));
    }
    startMessage(render, tag, "user");
  };
}

function malformed(subject: string, value: unknown): Fault {
  const help = 'pass a list of { role, content }, with the role "user" or "assistant" and text as content';
  const found = value === undefined ? "missing" : shownValue(value);
  return new Fault(error("messages_invalid", `${subject} is ${found}`, help));
}
