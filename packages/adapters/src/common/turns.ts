// A request's messages, sorted into those that any API can be given and those that only their own can.

import {
  type CacheLifetime,
  type FilePart,
  type Problem,
  quote,
  type Role,
  type TextPart,
} from "@cuecard/core/requests";
import { error } from "../catalogue.ts";
import type { Call } from "./call.ts";
import { type Dict, findOtherKey, isDict, listIn } from "./dict.ts";
import { FORMATS, type Format, formatOf } from "./formats.ts";

/** `source` is the request's own part, by which a problem is located. */
export type Attachment = FilePart & { source: object };
export type Part = TextPart | Attachment;

/** Text and files, from the template or the history. It is the adapter's own copy. */
export interface PlainTurn {
  kind: "plain";
  source: object;
  role: Role;
  content: string | Part[];
}

/** A message in the API's own format, less its cache mark. `message` may be the caller's object. */
export interface NativeTurn {
  kind: "native";
  source: object;
  message: Dict;
  cache?: CacheLifetime;
}

export type Turn = PlainTurn | NativeTurn;

const ROLES: readonly unknown[] = ["system", "user", "assistant"];
/** These APIs refuse a field that they do not know. */
const CLOSED_FIELDS: Partial<Record<Format, readonly string[]>> = {
  anthropic: ["role", "content", "cache"],
  gemini: ["role", "parts", "cache"],
};

export function readTurns(call: Call, format: Format): Turn[] {
  const { messages } = call.request;
  if (messages.length === 0)
    call.report(error("message_unsupported", "the request has no message", "give the template some text"));
  const turns: Turn[] = [];
  const refusals = new Set<string>();
  for (const source of messages) {
    const message = source as Dict;
    if (isPlain(message)) {
      turns.push(readPlain(call, message));
      continue;
    }
    const refusal = refusalOf(call, message, format);
    if (!refusal) turns.push(readNative(call, message));
    else if (!refusals.has(refusal.message)) {
      refusals.add(refusal.message);
      call.report(refusal, source);
    }
  }
  // What the API would say of the rest of a broken conversation could only mislead.
  if (messages.length === 0 || refusals.size > 0) call.finish();
  return turns;
}

export function roleOf(turn: Turn | undefined): unknown {
  return turn?.kind === "native" ? turn.message.role : turn?.role;
}

export function partsOf({ content }: PlainTurn): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** Takes the leading system messages off `turns`, for an API that has a field for them and needs a turn besides. */
export function takeSystem(call: Call, turns: Turn[]): PlainTurn[] {
  const first = turns.findIndex((turn) => turn.kind === "native" || turn.role !== "system");
  if (first === -1) {
    const problem = error(
      "message_unsupported",
      `${call.api} needs a message besides the system text`,
      'add {{ role "user" }} and some text',
    );
    call.report(problem, turns[0]?.source);
  }
  return turns.splice(0, first === -1 ? turns.length : first) as PlainTurn[];
}

function isPlain(message: Dict): boolean {
  const { role, content } = message;
  if (!ROLES.includes(role) || findOtherKey(message, ["role", "content"])) return false;
  return typeof content === "string" || (Array.isArray(content) && content.every(isPlainPart));
}

function isPlainPart(part: unknown): boolean {
  if (!isDict(part)) return false;
  if (part.type === "text") return typeof part.text === "string" && !findOtherKey(part, ["type", "text", "cache"]);
  const hasData = typeof part.data === "string" || ArrayBuffer.isView(part.data);
  const isFile = part.type === "file" && hasData && typeof part.mediaType === "string";
  return isFile && !findOtherKey(part, ["type", "data", "mediaType", "cache"]);
}

function readPlain(call: Call, source: Dict): PlainTurn {
  const given = source.content as string | (TextPart | FilePart)[];
  const copy = (part: TextPart | FilePart): Part =>
    part.type === "text" ? { ...part, text: call.wellFormed(part.text, source) } : { ...part, source: part };
  const content = typeof given === "string" ? call.wellFormed(given, source) : given.map(copy);
  return { kind: "plain", source, role: source.role as Role, content };
}

function readNative(call: Call, source: Dict): NativeTurn {
  const message = call.wellFormed(source, source);
  const content = listIn(message.content);
  const last = content.at(-1);
  const holder = isDict(last) ? last : message;
  if (holder.cache === undefined) return { kind: "native", source, message };
  const { cache, ...unmarked } = holder;
  const whole = holder === message ? unmarked : { ...message, content: content.with(-1, unmarked) };
  return { kind: "native", source, message: whole, cache: cache as CacheLifetime };
}

function refusalOf(call: Call, message: Dict, wanted: Format): Problem | undefined {
  const format = formatOf(message);
  if (format && format !== wanted) {
    const { name, help } = FORMATS[format];
    return error(
      "history_foreign",
      `the history has a message in the format of ${name}, which ${call.api} cannot take`,
      help,
    );
  }
  const fields = CLOSED_FIELDS[wanted];
  const other = fields && findOtherKey(message, fields);
  if (!other) return undefined;
  const extra = findOtherKey(message, [...fields, "content"]) ?? other;
  const help = "keep each message as the SDK returns it, or with only a `role` and text as its `content`";
  return error(
    "history_foreign",
    `a message of the history has the field ${quote(extra)}, which ${call.api} refuses`,
    help,
  );
}
