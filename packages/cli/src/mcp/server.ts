import { CuecardError } from "@cuecard/core";
import { messageOf, reworded, type Wording } from "@cuecard/core/diagnostics";
// The SDK's `McpServer` wants each prompt registered with a schema, and words the errors itself.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CompleteRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  RequestSchema,
  type ServerResult,
} from "@modelcontextprotocol/sdk/types.js";
import type { ZodLiteral, ZodType } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, hasCode } from "../failure.ts";
import type { SharedFlags } from "../flags.ts";
import type { Reporter } from "../output/reporter.ts";
import { ON_THE_COMMAND_LINE } from "../output/wording.ts";
import { completeArgument, describePrompt, valuesFrom } from "./arguments.ts";
import { renderMessages } from "./messages.ts";
import { ServedTemplates } from "./served-templates.ts";

/** A client can pass only text, so media has one form. */
const OVER_MCP: Wording = (remedy) =>
  remedy.kind === "media" || remedy.kind === "typedMedia"
    ? "pass a URL of the form data:image/png;base64,DATA"
    : ON_THE_COMMAND_LINE(remedy);

/** Starts serving over stdio. Only standard input keeps the process alive, so it ends once that closes and all is answered. */
export async function serve(flags: SharedFlags, reporter: Reporter): Promise<void> {
  const served = await ServedTemplates.open(flags, reporter);
  const server = createServer(served, reporter);
  const log = (thrown: unknown): void => reporter.note(`mcp: ${messageOf(thrown).replace(/\s+/g, " ").slice(0, 300)}`);
  server.onerror = log;
  server.oninitialized = () => served.watch(() => void server.sendPromptListChanged().catch(log), log);
  // The transport closes only when it gives up, as on a message that is too large.
  server.onclose = () => process.exit(EXIT.failure);
  process.stdout.on("error", (thrown) => process.exit(hasCode(thrown, "EPIPE") ? EXIT.success : EXIT.failure));
  await server.connect(new StdioServerTransport());
  if (process.stdin.isTTY)
    reporter.note("waiting for an MCP client on standard input; an agent starts this command itself");
}

function createServer(served: ServedTemplates, reporter: Reporter): Server {
  const capabilities = { prompts: { listChanged: true }, completions: {} };
  const server = new Server({ name: "cuecard", version: manifest.version }, { capabilities });
  answer(server, ListPromptsRequestSchema, async () => ({ prompts: (await served.list()).map(describePrompt) }));
  answer(server, GetPromptRequestSchema, async ({ params }) => {
    const { template, llm } = await served.toRender(params.name);
    const { messages, warnings } = renderMessages(template, valuesFrom(params.arguments ?? {}, template), llm);
    reporter.warn(warnings);
    return { description: template.description, messages };
  });
  answer(server, CompleteRequestSchema, async ({ params: { ref, argument } }) => ({
    completion: ref.type === "ref/prompt" ? completeArgument(await served.require(ref.name), argument) : { values: [] },
  }));
  return server;
}

/** The request is checked here, because the SDK would call a malformed one an internal error. */
function answer<Request>(
  server: Server,
  schema: ZodType<Request> & { shape: { method: ZodLiteral<string> } },
  handle: (request: Request) => Promise<ServerResult>,
): void {
  server.setRequestHandler(RequestSchema.extend({ method: schema.shape.method }), async (request) => {
    const { data, error } = schema.safeParse(request);
    if (error) throw invalidParams(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"));
    return handle(data).catch((thrown: unknown) => {
      if (!(thrown instanceof CuecardError)) throw thrown;
      const { message, diagnostics } = new CuecardError(thrown.diagnostics.map((found) => reworded(found, OVER_MCP)));
      throw invalidParams(message, { diagnostics });
    });
  });
}

/** Not an `McpError`, which puts a prefix before the message that the client then repeats. */
function invalidParams(message: string, data?: object): Error {
  return Object.assign(new Error(message), { code: ErrorCode.InvalidParams, data });
}
