// The size of a render in tokens, by the caller's count.

import { failure } from "../diagnostics/error.ts";
import { error, messageOf } from "../diagnostics/problem.ts";
import { cached } from "../source/cached.ts";
import { stepInto } from "./operations.ts";
import { MESSAGE_GAP, type Part, type RenderedMessage } from "./parts.ts";
import type { Render } from "./render.ts";
import type { Budget } from "./results.ts";
import { shownValue } from "./values.ts";

/** A render that has run. */
export interface Rendered {
  render: Render;
  messages: RenderedMessage[];
}

/** What is to be counted. */
export interface Load {
  text: string;
  files: number;
}

/** About what a full-size image costs on Anthropic's and OpenAI's models. */
const MEDIA_TOKENS = 1600;

/** What the SDKs call a part that holds an image, a document or audio. */
const MEDIA_TYPE =
  /^(?:(?:input_)?(?:image|file|audio|document|media)(?:[-_](?:url|data|id|file-id))?|computer_screenshot)$/;

/** Anthropic's documents may hold their text itself, which costs what any text does. */
const TEXT_SOURCES: readonly unknown[] = ["text", "content"];

export class Meter {
  readonly budget: Budget;
  /** Tools and schemas are the same in every attempt. */
  readonly #sizesOfJson = new Map<string, number>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** All the messages go to `count` as one text, so an attempt costs one call. */
  sizeOf({ render, messages }: Rendered): number {
    const load: Load = { text: "", files: 0 };
    for (const [index, { parts }] of messages.entries()) {
      if (index > 0) load.text += MESSAGE_GAP;
      for (const part of parts) addPart(load, part);
    }
    return this.sizeOfLoad(load) + this.sizeOfTools(render) + this.sizeOfSchema(render);
  }

  sizeOfLoad({ text, files }: Load): number {
    return this.#count(text) + files * (this.budget.mediaTokens ?? MEDIA_TOKENS);
  }

  sizeOfTools({ setting }: Render): number {
    const tools = setting.program.request?.tools;
    return tools?.length ? this.#sizeOfJson(tools) : 0;
  }

  sizeOfSchema({ setting, outputSchema }: Render): number {
    const schema = setting.program.request?.outputSchema ?? outputSchema;
    return schema ? this.#sizeOfJson(schema) : 0;
  }

  #sizeOfJson(value: unknown): number {
    const json = JSON.stringify(value);
    return cached(this.#sizesOfJson, json, () => this.#count(json));
  }

  #count(text: string): number {
    const size = this.budget.count(text);
    if (Number.isFinite(size) && size >= 0) return size;
    const help = "it must return a number at once, as `(text) => encode(text).length` does";
    throw failure(error("option_invalid", `the budget's \`count\` gave ${shownValue(size)}`, help));
  }
}

export function addPart(load: Load, part: Part): void {
  if (part.type === "text") load.text += part.text;
  else if (part.type === "file") load.files++;
  else if (part.type === "foreign") load.text += `\n${jsonWithoutMedia(part.given, load)}\n`;
}

/** A file's data says nothing of its cost, wherever it lies: a tool's result can hold a screenshot. */
function jsonWithoutMedia(given: unknown, load: Load): string {
  const leaveOutMedia = (_key: string, value: unknown): unknown => {
    if (!isMedia(value)) return typeof value === "bigint" ? String(value) : value;
    load.files++;
    return undefined;
  };
  try {
    return JSON.stringify(given, leaveOutMedia) ?? "";
  } catch (thrown) {
    throw failure(error("messages_invalid", `a part of the history cannot be counted as JSON: ${messageOf(thrown)}`));
  }
}

function isMedia(value: unknown): boolean {
  const type = stepInto(value, "type");
  if (typeof type !== "string") return Boolean(stepInto(value, "inlineData") ?? stepInto(value, "fileData"));
  if (type === "image_generation_call") return Boolean(stepInto(value, "result"));
  if (TEXT_SOURCES.includes(stepInto(stepInto(value, "source"), "type"))) return false;
  // A tool's own data may say `type: "file"` too, as a folder's listing does.
  const holders = ["source", "data", "image", "image_url", "input_audio", "file", "file_data", "file_id", "file_url"];
  return MEDIA_TYPE.test(type) && (/-/.test(type) || holders.some((key) => stepInto(value, key)));
}
