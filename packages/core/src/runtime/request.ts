// A render's parts as a request to a model.

import { type Diagnostic, diagnosticFor, type Problem } from "../diagnostics/diagnostic.ts";
import type { CacheLifetime, Role } from "../program/instructions.ts";
import type { JsonSchema, RequestSettings, RequestSpec, RequestTool } from "../program/request.ts";
import { diagnosticIn, type Frame } from "./frame.ts";
import type { PromptIdentity } from "./identity.ts";
import { nothingToCache } from "./messages.ts";
import type { RenderedMessage, Site } from "./parts.ts";
import type { Render } from "./render.ts";
import type { Dropped } from "./results.ts";
import { type Dict, isDict } from "./values.ts";

/** Text in a message that is more than one text. With `cache`, the provider should cache all up to its end. */
export interface TextPart {
  type: "text";
  text: string;
  cache?: CacheLifetime;
}

/** An image, a PDF or audio. `data` is a URL (`data:` too), base64 or bytes. */
export interface FilePart {
  type: "file";
  data: string | Uint8Array;
  mediaType: string;
  cache?: CacheLifetime;
}

/** A message that the template wrote, in the AI SDK's shape. */
export interface TemplateMessage {
  role: Role;
  content: string | (TextPart | FilePart)[];
}

/** A message of the history, in its own SDK's shape. A cache mark after it is on its last part, or on itself if it has none. */
export interface HistoryMessage {
  role?: string;
  content?: unknown;
  [field: string]: unknown;
}

/** All of a call to a model. An adapter writes it in an SDK's shape. `Output` is what `parseReply` gives for its reply. */
export interface ModelRequest<Output = unknown> {
  prompt: PromptIdentity;
  /** `provider:model`, of the option `llm` or else of the front matter. */
  model: string | null;
  settings: RequestSettings;
  messages: (TemplateMessage | HistoryMessage)[];
  tools: RequestTool[];
  outputSchema: JsonSchema | null;
  warnings: Diagnostic[];
  /** What a budget cut. */
  dropped: Dropped[];
  /** Never set: it only carries the type. */
  readonly "~output"?: Output;
}

/** Where the messages and the files of one request came from. */
interface Sources {
  rootFrame: Frame;
  places: RequestSpec["places"];
  sites: Map<object, Site>;
  /** By message: its last `cache` tag. */
  marks?: Map<object, Site>;
}

/**
 * A hidden key of the request's `prompt`, so that a copy of a request keeps its places, and its JSON holds none. A `WeakMap` would
 * keep each request's text alive for longer, and the collector would pay for it.
 */
const SOURCES = Symbol("sources");

/**
 * Puts a problem with a request at its source: the tag that made one of its messages or files, or a key of its front matter.
 * What has no source, such as a message that the app added, gets the template's file.
 */
export function locateInRequest({ prompt }: ModelRequest, problem: Problem, subject?: object | string): Diagnostic {
  const found = (prompt as { [SOURCES]?: Sources })[SOURCES];
  if (!found) return diagnosticFor(problem);
  const site = typeof subject === "object" ? found.sites.get(subject) : undefined;
  if (site) return diagnosticIn(site.frame, problem, site.tag);
  return diagnosticIn(found.rootFrame, problem, typeof subject === "string" ? found.places?.[subject] : undefined);
}

/** Like `locateInRequest` for a message, but at its last `cache` tag. */
export function locateCacheMark(request: ModelRequest, problem: Problem, message: object): Diagnostic {
  const site = (request.prompt as { [SOURCES]?: Sources })[SOURCES]?.marks?.get(message);
  return site ? diagnosticIn(site.frame, problem, site.tag) : locateInRequest(request, problem, message);
}

/** `prompt` must be the new request's own object. */
export function toRequestMessages(
  render: Render,
  rendered: readonly RenderedMessage[],
  prompt: PromptIdentity,
): ModelRequest["messages"] {
  const sites = new Map<object, Site>();
  const { rootFrame, program } = render.setting;
  const sources: Sources = { rootFrame, places: program.request?.places, sites };
  Object.defineProperty(prompt, SOURCES, { value: sources });

  const noteMark = (message: object, site: Site): void => {
    sources.marks ??= new Map();
    sources.marks.set(message, site);
  };

  const messages: ModelRequest["messages"] = [];
  for (const message of rendered) {
    const markPrevious = (lifetime: CacheLifetime, site: Site): void => {
      const previous = messages.pop();
      if (!previous) {
        render.openReport().addWarning(site.frame, nothingToCache, site.tag);
        return;
      }
      const marked = withCache(previous, lifetime);
      sites.set(marked, sites.get(previous) ?? site);
      const lastSite = sites.get(lastPartOf(previous) ?? {});
      if (lastSite) sites.set(lastPartOf(marked) ?? {}, lastSite);
      noteMark(marked, site);
      messages.push(marked);
    };
    const written = message.given ? fromHistory(message, message.given) : fromTemplate(message, sites, markPrevious);
    sites.set(written, message);
    const mark = message.parts.findLast((part) => part.type === "cache");
    if (mark) noteMark(written, mark);
    messages.push(written);
  }
  return messages;
}

function fromTemplate(
  { role, parts }: RenderedMessage,
  sites: Map<object, Site>,
  markPrevious: (lifetime: CacheLifetime, site: Site) => void,
): TemplateMessage {
  const content: (TextPart | FilePart)[] = [];
  let text = "";
  // White space alone would be refused as a part. Beside a file it only laid the tags out, and at a mark it joins the next text.
  const endText = (): void => {
    if (text.trim() === "") return;
    content.push({ type: "text", text });
    text = "";
  };
  for (const part of parts) {
    if (part.type === "text") {
      text += part.text;
    } else if (part.type === "file") {
      endText();
      text = "";
      const file: FilePart = { type: "file", data: part.data, mediaType: part.mediaType };
      sites.set(file, part);
      content.push(file);
    } else if (part.type === "cache") {
      endText();
      const last = content.at(-1);
      if (last) last.cache = part.lifetime;
      else markPrevious(part.lifetime, part);
    }
  }
  if (content.length === 0) return { role, content: text };
  const last = content.at(-1);
  if (last?.type === "text" && text.trim() === "") last.text += text;
  else endText();
  return { role, content };
}

function fromHistory({ parts }: RenderedMessage, given: Dict): HistoryMessage {
  const mark = parts.findLast((part) => part.type === "cache");
  const message = withoutCache(given);
  return mark ? withCache(message, mark.lifetime) : message;
}

/** Only a tag may place a mark. An earlier request's messages make good history, but their marks would pile up. */
function withoutCache(message: Dict): HistoryMessage {
  const hasMark = (holder: unknown): holder is Dict =>
    typeof holder === "object" && holder !== null && "cache" in holder;
  const unmarked = ({ cache: _, ...rest }: Dict): Dict => rest;
  const { content } = message;
  if (Array.isArray(content) && content.some(hasMark)) {
    return { ...unmarked(message), content: content.map((part) => (hasMark(part) ? unmarked(part) : part)) };
  }
  return hasMark(message) ? unmarked(message) : message;
}

/** A copy, since the history is the caller's. */
function withCache(message: TemplateMessage | HistoryMessage, cache: CacheLifetime): HistoryMessage {
  const { role, content } = message;
  const isSpoken = role === "system" || role === "user" || role === "assistant";
  if (typeof content === "string" && content !== "" && isSpoken && !("type" in message)) {
    return { ...message, content: [{ type: "text", text: content, cache }] };
  }
  const last = lastPartOf(message);
  if (!last || !Array.isArray(content)) return { ...message, cache };
  return { ...message, content: [...content.slice(0, -1), { ...last, cache }] };
}

function lastPartOf({ content }: TemplateMessage | HistoryMessage): Dict | undefined {
  const last: unknown = Array.isArray(content) ? content.at(-1) : undefined;
  return isDict(last) ? last : undefined;
}
