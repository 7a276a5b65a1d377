import type { Problem } from "../diagnostics/diagnostic.ts";
import { error, limitExceeded, messageOf } from "../diagnostics/problem.ts";
import { toCleanText } from "../source/clean-text.ts";
import type { Limits } from "../source/limits.ts";
import type { Stored } from "../syntax/references.ts";
import { decodeBytes } from "./decode.ts";
import type { Host } from "./host.ts";

const MOST_REDIRECTS = 5;
const REDIRECTS: readonly number[] = [301, 302, 303, 307, 308];

/** The text at a URL, or why there is none. Each redirect is followed by hand, so that its host is checked too. */
export async function fetchText(
  host: Host,
  url: string,
  allowHosts: readonly string[],
  limits: Readonly<Limits>,
): Promise<Stored> {
  const failed = (cause: string, help?: string): Problem =>
    error("url_unreadable", `cannot read ${url}: ${cause}`, help);
  const allowed = new Set(allowHosts.map(hostNameOf));
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), Math.min(limits.urlMilliseconds, 2 ** 31 - 1));
  try {
    let current = new URL(url);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (current.protocol !== "https:" && current.protocol !== "http:")
        return failed(`it redirects to ${current.protocol}`);
      if (!allowed.has(current.hostname)) {
        const subject =
          redirects === 0 ? `the host ${current.hostname}` : `${url} redirects to ${current.hostname}, which`;
        return error("url_forbidden", `${subject} is not allowed`, [
          "if you trust it, ",
          { kind: "allowHost", host: current.hostname },
        ]);
      }
      const response = await host.fetch(current.href, controller.signal);
      const location = REDIRECTS.includes(response.status) ? response.headers.get("location") : null;
      if (location !== null) {
        current = new URL(location, current);
        continue;
      }
      if (response.status !== 200 && response.status !== 203) return failed(`the server answered ${response.status}`);
      const bytes = await readBody(response, limits.fileBytes);
      if (!bytes)
        return { ...limitExceeded("fileBytes", limits), message: `${url} is larger than ${limits.fileBytes} bytes` };
      const decoded = decodeBytes(bytes);
      return "text" in decoded
        ? toCleanText(decoded.text)
        : error(
            "file_encoding",
            `cannot read ${url}: ${decoded.fault}`,
            "serve it as UTF-8, or keep a copy in the project",
          );
    }
    return failed(`it redirects more than ${MOST_REDIRECTS} times`);
  } catch (thrown) {
    if (!controller.signal.aborted)
      return failed(messageOf((thrown as Error).cause ?? thrown) || "the connection failed");
    const help = "keep a copy in the project, or raise the library option `limits.urlMilliseconds`";
    return failed(`the reply did not finish within ${limits.urlMilliseconds / 1000} s`, help);
  } finally {
    clearTimeout(timer);
    // Closes what was left unread: the bodies of redirects, errors and oversized replies.
    controller.abort();
  }
}

/** Users write a host with a port, in capitals, or as a whole URL. */
function hostNameOf(allowed: string): string {
  const address = /^[\da-f:]*::[\da-f:]*$/i.test(allowed) ? `[${allowed}]` : allowed;
  const url = address.includes("://") ? address : `http://${address}`;
  return URL.canParse(url) ? new URL(url).hostname : allowed;
}

/** Counts bytes as they arrive, decompressed, since a stated length may be absent or false. Null past the limit. */
async function readBody(response: Response, maxBytes: number): Promise<Uint8Array | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = response.body?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > maxBytes) return null;
    chunks.push(next.value);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
