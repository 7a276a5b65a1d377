import { quote } from "@cuecard/core/requests";
import { toBase64 } from "@exodus/bytes/base64.js";
import { error } from "../catalogue.ts";
import type { Call } from "./call.ts";
import type { Attachment } from "./turns.ts";

/** What OpenAI and Anthropic take. */
const WEB_IMAGES: readonly string[] = ["image/png", "image/jpeg", "image/gif", "image/webp"];
export const PDF = "application/pdf";
/** The type of a URL that shows none. */
export const SOME_IMAGE = "image/*";

const ALIASES = new Map([
  ["image/jpg", "image/jpeg"],
  ["audio/mp3", "audio/mpeg"],
  ["audio/x-wav", "audio/wav"],
  ["audio/wave", "audio/wav"],
]);

/** By call and not for good, since an app may fill the same buffer again. */
const encodings = new WeakMap<Call, Map<Uint8Array, string>>();

export function typeOf({ mediaType }: Attachment): string {
  return ALIASES.get(mediaType) ?? mediaType;
}

/** Where the provider is to fetch the file. Undefined if the request holds its content. */
export function urlOf({ data }: Attachment): string | undefined {
  return typeof data === "string" && /^[a-z\d]{2,10}:\/\//i.test(data) ? data : undefined;
}

export function isWebImage(file: Attachment): boolean {
  return WEB_IMAGES.includes(typeOf(file)) || (file.mediaType === SOME_IMAGE && urlOf(file) !== undefined);
}

export function base64Of(call: Call, { data }: Attachment): string {
  if (typeof data === "string") {
    const base64 = /^data:/i.test(data) ? data.slice(data.indexOf(",") + 1) : data;
    return base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
  }
  const encoded = encodings.get(call) ?? new Map<Uint8Array, string>();
  // A view of this realm, since a test runner's bytes would fail the library's `instanceof`.
  const base64 = encoded.get(data) ?? toBase64(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  encodings.set(call, encoded.set(data, base64));
  return base64;
}

export function dataUrlOf(call: Call, file: Attachment): string {
  return `data:${typeOf(file)};base64,${base64Of(call, file)}`;
}

/** Gives no part, to stand in for the file until the call throws. */
function refuseFile(call: Call, file: Attachment, what: string, help: string): [] {
  call.report(error("media_unsupported", `${call.api} cannot take ${what}`, help), file.source);
  return [];
}

export function refuseType(call: Call, file: Attachment, taken: string): [] {
  return refuseFile(call, file, quote(file.mediaType), `it takes ${taken}`);
}

export function refuseRole(call: Call, file: Attachment, role: string): [] {
  return refuseFile(call, file, `a file in a message of the ${role}`, 'move the tag below {{ role "user" }}');
}

export function refuseUrl(call: Call, file: Attachment): [] {
  return refuseFile(
    call,
    file,
    `${quote(file.mediaType)} from ${quote(String(file.data))}`,
    "fetch the file yourself, and pass its bytes",
  );
}

/** Whether the file is in the request or on the web. A `gs:` or `s3:` URL is neither. */
export function isReachable(file: Attachment): boolean {
  return /^https?:/i.test(urlOf(file) ?? "https:");
}
