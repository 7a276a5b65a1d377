// A bare request is written by `@cuecard/adapters`, as an app's is. The provider's client then only carries it: it
// supplies the address and the key, and reads the stream.

import { AsyncLocalStorage } from "node:async_hooks";
import type { CallOptions, Send } from "./sdk.ts";

export type Body = Record<string, unknown>;

/** How the reply travels and that it is not kept, which say nothing of the prompt. */
const KEPT_FROM_CLIENT = ["stream", "stream_options", "store"];

const current = new AsyncLocalStorage<Body>();

/** A connection that sends `body` in place of the one that its client writes. */
export function sendingBody<Connection extends { provider: string; send: Send }>(
  connection: Connection,
  body: Body,
): Connection {
  // Bedrock's client signs what it writes, so there `body` is what the client is called with.
  if (connection.provider === "bedrock")
    return { ...connection, send: (options: CallOptions) => connection.send({ ...options, ...body }) };
  return { ...connection, send: (options: CallOptions) => current.run(body, () => connection.send(options)) };
}

/** Every provider's `fetch` passes its client's body through this. */
export function bodyToSend(written: RequestInit["body"]): RequestInit["body"] {
  const body = current.getStore();
  if (body === undefined) return written;
  const own: Body = JSON.parse(String(written));
  return JSON.stringify({ ...Object.fromEntries(KEPT_FROM_CLIENT.map((key) => [key, own[key]])), ...body });
}
