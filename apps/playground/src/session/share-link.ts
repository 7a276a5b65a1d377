// A link is `#v1=`, then the session as JSON, zlib-compressed, in URL-safe base64. Browsers never send the fragment.

import { FORMAT_VERSION, parseSession, type Session, serializeSession } from "./session.ts";

const MAX_FRAGMENT = 200_000;
/** A short link can unpack to gigabytes, so the unpacked size has a limit of its own. */
const MAX_SESSION_BYTES = 4 * 1024 * 1024;
const PLAIN_ANCHOR = /^#?[a-z-]{0,24}$/i;

const DAMAGED = "This link is damaged, perhaps cut short when it was copied. Ask for it again.";
const TOO_LARGE = "This link is too large to open.";

export async function shareLink(session: Session, pageUrl: string): Promise<{ url: string } | { problem: string }> {
  const bytes = new TextEncoder().encode(serializeSession({ ...session, disk: undefined }));
  const packed = bytes.length > MAX_SESSION_BYTES ? null : await transform(bytes, new CompressionStream("deflate"));
  const fragment = packed && `#v${FORMAT_VERSION}=${toBase64Url(packed)}`;
  if (!fragment || fragment.length > MAX_FRAGMENT) {
    return {
      problem: "This is too large for a link. Copy the CLI command instead, or shorten the template and arguments.",
    };
  }
  return { url: pageUrl.replace(/#.*$/s, "") + fragment };
}

/** Null when the fragment is not meant as a share link. */
export async function readShareLink(hash: string): Promise<{ session: Session } | { problem: string } | null> {
  if (PLAIN_ANCHOR.test(hash)) return null;
  if (hash.length > MAX_FRAGMENT) return { problem: TOO_LARGE };
  // Mail and chat programs encode the `=`, and take the full stop or bracket after a link into it.
  const [, version, payload] = /^#?v(\d{1,4})(?:=|%3D)([\w-]+)[.,;:!?)>\]]*$/i.exec(hash) ?? [];
  if (payload === undefined) return { problem: DAMAGED };
  if (Number(version) > FORMAT_VERSION)
    return { problem: "This link was made by a newer playground. Update cuecard to open it." };
  try {
    const bytes = await transform(fromBase64Url(payload), new DecompressionStream("deflate"));
    if (!bytes) return { problem: TOO_LARGE };
    const session = parseSession(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return session ? { session } : { problem: DAMAGED };
  } catch {
    return { problem: DAMAGED };
  }
}

/** Null as soon as the result grows past the size of a session. */
async function transform(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): Promise<Uint8Array | null> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_SESSION_BYTES) {
      await reader.cancel();
      return null;
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
}
