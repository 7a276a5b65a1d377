// Earlier messages, as the AI SDK, OpenAI, Anthropic or Gemini return them. A request hands each on as it is.

import { error, Fault, warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { History, Role } from "../program/instructions.ts";
import { shortened } from "../source/characters.ts";
import { linkExpression } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { startMessage } from "./messages.ts";
import { isEmpty, stepInto } from "./operations.ts";
import { argumentOf, need } from "./outcome.ts";
import type { Render, Step } from "./render.ts";
import { type Dict, isMissing, shownValue } from "./values.ts";

/** Whose turn each role is, for the text of a render. A tool's result goes to the model as a user's words do. */
const SPEAKERS = new Map<unknown, Role>([
  ["user", "user"],
  ["assistant", "assistant"],
  ["tool", "user"],
  ["function", "user"],
]);
const TEXT_TYPES: readonly unknown[] = ["text", "input_text", "output_text"];
/** OpenAI's Chat Completions keep these beside the content. */
const SIDE_PARTS = ["tool_calls", "function_call", "audio", "refusal"];
const LONGEST_DETAIL = 200;

/** A part that is no text, by the name that its SDK gives it. */
interface ForeignPart {
  kind: string;
  part: unknown;
}

export function linkHistory(tag: History, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker, "list");
  return (render) => {
    const outcome = need(render, tag, evaluate);
    const items = outcome.value ?? [];
    if (!Array.isArray(items)) throw malformed("the history", items);
    for (let index = firstKept(render, tag, items, argumentOf(outcome)); index < items.length; index++) {
      const item = items[index];
      const subject = `item ${index} of the history`;
      const role = speakerOf(item, subject);
      const pieces = piecesOf(item, subject);
      render.spend();
      startMessage(render, tag, role);
      if (render.purpose === "request") render.output.given = item;
      else warnOfLosses(render, tag, item, subject, pieces);
      for (const piece of pieces) {
        if (typeof piece === "string") render.writeValue(piece, tag, argumentOf(outcome));
        else writeForeign(render, tag, piece, subject, argumentOf(outcome));
      }
    }
    startMessage(render, tag, "user");
  };
}

function firstKept({ cuts, frame }: Render, tag: History, items: readonly unknown[], argument: string | null): number {
  const { priority } = tag;
  if (!cuts || priority === undefined) return 0;
  const starts = exchangeStartsOf(items);
  const first = starts[cuts.keep(priority, starts.length) - 1] ?? items.length;
  cuts.note({ kind: "history", frame, tag, priority, argument }, first);
  return first;
}

/** Newest first. An exchange starts with a user's own words, unless those stand between a tool call and its result. */
function exchangeStartsOf(items: readonly unknown[]): number[] {
  const starts: number[] = [];
  let awaitsCall = false;
  for (let index = items.length - 1; index > 0; index--) {
    const item = items[index];
    if (speakerOf(item, `item ${index} of the history`) === "assistant") awaitsCall = false;
    else if (holdsResult(item)) awaitsCall = true;
    else if (!awaitsCall) starts.push(index);
  }
  return items.length > 0 ? [...starts, 0] : starts;
}

/** For a message on the user's side. Anthropic and Gemini put a result in a part of a user's message. */
function holdsResult(item: unknown): boolean {
  if (stepInto(item, "role") !== "user") return true;
  const parts = stepInto(item, "content") ?? stepInto(item, "parts");
  const isResult = (part: unknown): boolean =>
    stepInto(part, "type") === "tool_result" || !!stepInto(part, "functionResponse");
  return Array.isArray(parts) && parts.some(isResult);
}

function speakerOf(item: unknown, subject: string): Role {
  const role = stepInto(item, "role");
  const type = stepInto(item, "type");
  // An item of OpenAI's Responses that is no message, such as a call or its output, has only a type.
  if (role === undefined && typeof type === "string" && type !== "message")
    return /_(?:output|response)$/.test(type) ? "user" : "assistant";
  if (role === "model" && Array.isArray(stepInto(item, "parts"))) return "assistant";
  const speaker = SPEAKERS.get(role);
  if (speaker) return speaker;
  if (role !== "system" && role !== "developer") throw malformed(`the role of ${subject}`, role);
  const help = 'history may come from outside, so only {{ role "system" }} gives instructions; leave this message out';
  throw new Fault(error("messages_invalid", `${subject} is a ${quote(role)} message`, help));
}

function piecesOf(item: Dict, subject: string): (string | ForeignPart)[] {
  const role = stepInto(item, "role");
  if (role === undefined) return [{ kind: String(item.type), part: item }];
  const content = stepInto(item, "content") ?? stepInto(item, "parts");
  const beside = SIDE_PARTS.flatMap((key) =>
    [stepInto(item, key) ?? []].flat().map((part) => ({ kind: key.replace(/s$/, ""), part })),
  );
  if (typeof content === "string") {
    return role === "user" || role === "assistant" ? [content, ...beside] : [{ kind: `${role} result`, part: item }];
  }
  if (Array.isArray(content))
    return [...content.map((part, index) => pieceOf(part, `part ${index} of ${subject}`)), ...beside];
  if (isMissing(content) && beside.length > 0) return beside;
  if (content === undefined) throw new Fault(error("messages_invalid", `${subject} has no \`content\``, HELP));
  throw malformed(`the content of ${subject}`, content);
}

function pieceOf(part: unknown, subject: string): string | ForeignPart {
  if (typeof part !== "object" || part === null || Array.isArray(part)) throw malformed(subject, part);
  const type = stepInto(part, "type");
  const text = stepInto(part, "text");
  // Gemini's parts have no type: the first key says what each is.
  const isText = type === undefined ? !stepInto(part, "thought") : TEXT_TYPES.includes(type);
  return isText && typeof text === "string" ? text : { kind: String(type ?? Object.keys(part)[0]), part };
}

function writeForeign(
  render: Render,
  tag: History,
  { kind, part }: ForeignPart,
  subject: string,
  argument: string | null,
): void {
  const label = render.trace ? labelOf(kind, part) : "";
  render.writeMark(
    { type: "foreign", given: part, label, argument, frame: render.frame, tag },
    `${subject} holds a ${quote(kind)}`,
  );
}

/** One line, with a tool's name and what went in or came out. A file's data would say nothing. */
function labelOf(kind: string, part: unknown): string {
  const holder = stepInto(part, "function") ?? stepInto(part, kind) ?? part;
  const first = (keys: string[]): unknown =>
    keys.map((key) => stepInto(holder, key)).find((found) => !isMissing(found));
  const name = first(["toolName", "name", "mediaType"]);
  const detail = first(["input", "arguments", "args", "output", "response", "content", "text", "thinking"]);
  const head = typeof name === "string" ? `${kind} ${name}` : kind;
  const tail = detail === undefined ? "" : `: ${typeof detail === "string" ? detail : jsonOrNothing(detail)}`;
  return `[${shortened(head + tail, LONGEST_DETAIL).replace(/\s+/g, " ")}]`;
}

function jsonOrNothing(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "…";
  } catch {
    return "…";
  }
}

/** A text has no place for a message's other fields. */
function warnOfLosses(render: Render, tag: History, item: Dict, subject: string, pieces: readonly unknown[]): void {
  if (pieces.some((piece) => typeof piece !== "string")) return;
  if (pieces.every((piece) => piece === ""))
    render.warn(tag, () => warning("argument_unused", `${subject} is empty, and is left out`));
  const extra = Object.keys(item).find(
    (key) => !["role", "content", "parts"].includes(key) && !isEmpty(item[key], render),
  );
  if (extra) {
    const help = "`request` hands each message on whole";
    render.warn(tag, () => warning("argument_unused", `${quote(extra)} in the history is not passed on`, help));
  }
}

const HELP = 'pass a list of messages as your SDK returns them, such as { role: "user", content: "Hi" }';

function malformed(subject: string, value: unknown): Fault {
  return new Fault(error("messages_invalid", `${subject} is ${shownValue(value)}`, HELP));
}
