// Images, PDFs and audio. A value is only ever handed on: it is never read as a path, and never fetched.

import type { Advice } from "../diagnostics/advice.ts";
import { error, Fault, limitExceeded } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Media } from "../program/instructions.ts";
import { shortened } from "../source/characters.ts";
import { linkExpression } from "./evaluate.ts";
import { findMedia, mediaPathOf } from "./files.ts";
import type { Linker } from "./linker.ts";
import { mediaTypeOfPath } from "./media-types.ts";
import { stepInto } from "./operations.ts";
import { argumentOf, type Evaluate, type Outcome } from "./outcome.ts";
import { ALREADY_REPORTED, type Render, type Step } from "./render.ts";
import { isMissing, kindOf, shownValue } from "./values.ts";

interface Source {
  /** A URL, base64 or bytes. */
  data: string | Uint8Array;
  /** The type that the value shows, if it does. */
  mediaType: unknown;
  /** Null for what lies at a URL. */
  bytes: number | null;
}

const REMOTE_URL = /^(?:https?|gs|s3):\/\/\S+$/i;
const DATA_URL = /^data:(?<type>[^;,]*)(?:;[^;,]*)*?;base64,/i;
const NOT_BASE64 = /[^A-Za-z0-9+/]/;
const MEDIA_TYPE = /^[a-z]+\/(?:[\w.+-]+|\*)$/;
const LONGEST_SHOWN_URL = 200;
const HELP: Advice = [{ kind: "media" }, "; a value is never read as a path"];

export function linkMedia(tag: Media, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker);
  const evaluateType = tag.type && linkExpression(tag.type, tag, linker);
  const path = mediaPathOf(tag);
  const file = path === null ? null : findMedia(linker.setting.program, linker.file, path);

  return (render) => {
    render.spend();
    if (file && "problem" in file) throw new Fault(file.problem);
    const outcome = evaluatePresent(render, tag, evaluate);
    const source = file
      ? { ...fromBase64(file.base64), mediaType: mediaTypeOfPath(file.key) }
      : sourceOf(outcome.value);
    if (source.bytes !== null && source.bytes > render.limits.mediaBytes)
      throw new Fault(limitExceeded("mediaBytes", render.limits));
    const mediaType = typeOf(source, evaluateType && statedType(render, tag, evaluateType));
    const label = render.trace ? labelOf(source, mediaType) : "";
    const argument = argumentOf(outcome);
    const mark = { type: "file", data: source.data, mediaType, label, argument, frame: render.frame, tag } as const;
    render.writeMark(mark, `this adds ${quote(mediaType)}`);
  };
}

function statedType(render: Render, tag: Media, evaluate: Evaluate): unknown {
  return tag.isTypeOptional ? evaluate(render).value || null : evaluatePresent(render, tag, evaluate).value;
}

/** No syntax can go on without the value. */
function evaluatePresent(render: Render, tag: Media, evaluate: Evaluate): Outcome {
  const outcome = evaluate(render);
  const { miss } = outcome;
  if (!miss) return outcome;
  render.fail(tag, () => miss(render));
  throw ALREADY_REPORTED;
}

function sourceOf(value: unknown): Source {
  const data = stepInto(value, "data");
  if (isMissing(data)) return fromUrlOrBytes(value);
  const source = typeof data === "string" && !/^[a-z\d]{2,10}:/i.test(data) ? fromBase64(data) : fromUrlOrBytes(data);
  return { ...source, mediaType: stepInto(value, "mediaType") ?? source.mediaType };
}

/** It tests tags and not classes, since a test runner's bytes come from another realm. */
function fromUrlOrBytes(value: unknown): Source {
  if (typeof value === "string") return fromUrl(value);
  const kind = Object.prototype.toString.call(value);
  if (kind === "[object URL]") return fromUrl(String(value));
  if (kind === "[object ArrayBuffer]") return fromBytes(new Uint8Array(value as ArrayBuffer));
  if (kind === "[object Uint8Array]") return fromBytes(value as Uint8Array);
  throw invalid(`the media is ${kindOf(value)}`, HELP);
}

function fromBytes(data: Uint8Array): Source {
  if (data.length === 0) throw invalid("the media is empty", HELP);
  return { data, mediaType: undefined, bytes: data.length };
}

function fromUrl(url: string): Source {
  const head = DATA_URL.exec(url.slice(0, LONGEST_SHOWN_URL));
  if (head) {
    const payload = url.slice(head[0].length);
    const { data, bytes } = fromBase64(payload);
    return {
      data: data.length === payload.length ? url : head[0] + data,
      mediaType: head.groups?.type || undefined,
      bytes,
    };
  }
  if (/^data:/i.test(url)) throw invalid("this `data:` URL is not in base64", "write it as data:TYPE;base64,DATA");
  if (/^file:/i.test(url))
    throw invalid(`${quote(url)} names a local file, which a value may not`, [{ kind: "media", isLocal: true }]);
  if (!REMOTE_URL.test(url)) throw invalid(`${quote(url)} is not a URL`, HELP);
  const path = url.replace(/[?#].*/s, "").replace(/^\w+:\/\/[^/]*/, "");
  return { data: url, mediaType: mediaTypeOfPath(path) ?? "image/*", bytes: null };
}

/** The `base64` command breaks its lines, and no provider takes that. */
function fromBase64(written: string): Source {
  const data = written.includes("\n") ? written.replace(/\r?\n/g, "") : written;
  const length = data.length - (data.endsWith("==") ? 2 : Number(data.endsWith("=")));
  if (length === 0) throw invalid("the media is empty", HELP);
  if (length % 4 === 1 || NOT_BASE64.test(data.slice(0, length))) throw invalid("the media's data is not base64", HELP);
  return { data, mediaType: undefined, bytes: Math.floor((length * 3) / 4) };
}

function typeOf(source: Source, stated: unknown): string {
  const type = stated ?? source.mediaType;
  if (isMissing(type))
    throw invalid("nothing says what type this media has", [
      'add type="image/png" to the tag, or ',
      { kind: "typedMedia" },
    ]);
  const essence = typeof type === "string" ? type.replace(/;.*/s, "").trim().toLowerCase() : "";
  if (!MEDIA_TYPE.test(essence))
    throw invalid(`${shownValue(type)} is not a media type`, "write one such as image/png or application/pdf");
  return essence;
}

function labelOf({ data, bytes }: Source, mediaType: string): string {
  return `[${mediaType}, ${bytes === null ? shortened(String(data), LONGEST_SHOWN_URL) : `${bytes.toLocaleString("en")} bytes`}]`;
}

function invalid(message: string, help: string | Advice): Fault {
  return new Fault(error("media_invalid", message, help));
}
