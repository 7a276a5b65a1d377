import type { Program } from "../program/program.ts";
import { toCleanText } from "../source/clean-text.ts";
import { isRead } from "./files.ts";

/** Which revision of which prompt. Log it with a call, and the call leads back to its text. */
export interface PromptIdentity {
  name: string;
  /** The front matter's `version`. */
  version: string | null;
  /** Of the text of the template and of all that it includes. Values, folders and line ends do not change it. */
  hash: string;
}

export function identityOf(program: Program): PromptIdentity {
  const { root, partials, referenced, media = [], request } = program;
  const texts = [root, ...partials, ...referenced]
    .filter(isRead)
    .flatMap(({ text, excerptOf }) => (excerptOf ? [] : toCleanText(text)));
  const files = media.flatMap((file) => ("base64" in file ? file.base64 : []));
  return { name: request?.name ?? root.file, version: request?.version ?? null, hash: hashOf([...texts, ...files]) };
}

/**
 * The 64-bit FNV-1a of the texts' UTF-16 units, each text after its length and a colon. Logs hold these, so it must never change.
 * It tells revisions apart, and is no signature: a synchronous SHA would cost the runtime a dependency.
 */
function hashOf(texts: readonly string[]): string {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const text of texts.flatMap((whole) => [`${whole.length}:`, whole])) {
    for (let at = 0; at < text.length; at++) {
      low = (low ^ text.charCodeAt(at)) >>> 0;
      // The prime is 2 ** 40 + 0x1b3.
      const product = low * 0x1b3;
      high = (Math.imul(high, 0x1b3) + Math.floor(product / 2 ** 32) + (low << 8)) >>> 0;
      low = product >>> 0;
    }
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}
