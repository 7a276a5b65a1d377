import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { isDict } from "@cuecard/core/values";
import { isJSONRPCRequest, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { EXIT } from "../failure.ts";

/** The SDK's transport, less two habits: it drops what is in flight when its input ends, and never answers a malformed request. */
export class AnsweringTransport extends StdioServerTransport {
  readonly #input: PassThrough;

  constructor(input = new PassThrough()) {
    super(input);
    this.#input = input;
  }

  override async start(): Promise<void> {
    await super.start();
    process.stdin.pipe(this.#input, { end: false });
    createInterface({ input: process.stdin }).on("line", (line) => this.#refuseIfMalformed(line));
  }

  /** It closes only when it gives up, as on a message that is too large. */
  override async close(): Promise<void> {
    process.exit(EXIT.failure);
  }

  #refuseIfMalformed(line: string): void {
    const message = jsonOrNothing(line);
    if (!isDict(message) || !("method" in message) || isJSONRPCRequest(message)) return;
    const { id, params = {} } = message;
    if (typeof id !== "string" && typeof id !== "number") return;
    const error = isDict(params)
      ? { code: ProtocolErrorCode.InvalidRequest, message: "this is not a JSON-RPC 2.0 request" }
      : { code: ProtocolErrorCode.InvalidParams, message: "`params` must be an object, or be left out" };
    this.send({ jsonrpc: "2.0", id, error }).catch(this.onerror);
  }
}

function jsonOrNothing(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
