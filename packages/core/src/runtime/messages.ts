// Where a message ends. Only the instructions for a role and for history come here, so no value ever can.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error, Fault, warning } from "../diagnostics/problem.ts";
import type { Role, StartMessage } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { Output } from "./output.ts";
import { MESSAGE_GAP, type Part, type RenderedMessage } from "./parts.ts";
import type { Chat, Render, Step } from "./render.ts";

export function messageInSection(): Problem {
  return error(
    "role_invalid",
    "a message cannot start inside a section",
    "close the section with {{ endsection }} first",
  );
}

export function linkRole(tag: StartMessage, source: string): Step {
  return (render) => {
    if (tag.needsLineStart && !render.output.isAtLineStart) render.writeText(source.slice(tag.start, tag.end), tag);
    else startMessage(render, tag, tag.role);
  };
}

export function startMessage(render: Render, tag: Range, role: Role): void {
  if (render.output.role === null) throw new Fault(messageInSection());
  render.chat ??= { messages: [], gap: 0 };
  render.output = new Output(endMessage(render, render.chat), role, { frame: render.frame, tag });
  render.chat.gap = render.trace?.position ?? 0;
  render.trace?.add("generated", 0, render.frame, tag);
}

/** The messages of a render that has run. With no `role` or `messages` tag, all of it is one, untrimmed. */
export function finishMessages(render: Render): RenderedMessage[] {
  const { chat, output } = render;
  if (!chat) return [toMessage(output, output.toParts(null, render.trace))];
  render.output = new Output(endMessage(render, chat), "user", output.site);
  render.checkRoom(render.frame.tag);
  return chat.messages;
}

/** Drops the white space that the template put at the message's ends, and the message if nothing is left. Gives the room left. */
function endMessage(render: Render, { messages, gap }: Chat): number {
  const { output, trace } = render;
  const kept = output.trimmedToValues();
  trace?.trim(gap, output.text.length, kept);
  const parts = output.toParts(kept, trace);
  const previous = messages.at(-1);
  if (kept.start === kept.end && !output.hasMedia && !output.given) {
    // A cache mark with nothing before it in its message ends the message before.
    for (const part of parts) {
      if (part.type === "cache" && previous) previous.parts.push(part);
      else if (part.type === "cache") render.openReport().addWarning(part.frame, nothingToCache, part.tag);
    }
    return output.room;
  }
  if (previous) trace?.fill(gap, MESSAGE_GAP.length);
  messages.push(toMessage(output, parts));
  return output.room - (previous ? MESSAGE_GAP.length : 0) - (kept.end - kept.start);
}

function toMessage({ role, site, given }: Output, parts: Part[]): RenderedMessage {
  return { role: role ?? "user", parts, given, frame: site.frame, tag: site.tag };
}

export function nothingToCache(): Problem {
  return warning(
    "cache_misplaced",
    "nothing comes before this cache mark",
    "put it after the text that stays the same",
  );
}
