import { CuecardError } from "@cuecard/core";
import { messageOf, reworded, type Wording } from "@cuecard/core/diagnostics";
// The SDK's `McpServer` wants each prompt registered with a schema, and words the errors itself.
import {
  type GetPromptRequestParams,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  specTypeSchemas,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, hasCode } from "../failure.ts";
import type { SharedFlags } from "../flags.ts";
import type { Reporter } from "../output/reporter.ts";
import { ON_THE_COMMAND_LINE } from "../output/wording.ts";
import { completeArgument, describePrompt, valuesFrom } from "./arguments.ts";
import { renderMessages } from "./messages.ts";
import { ServedTemplates } from "./served-templates.ts";
import { AnsweringTransport } from "./transport.ts";

/** A client can pass only text, so media has one form. */
const OVER_MCP: Wording = (remedy) =>
  remedy.kind === "media" || remedy.kind === "typedMedia"
    ? "pass a URL of the form data:image/png;base64,DATA"
    : ON_THE_COMMAND_LINE(remedy);

/** Starts serving over stdio. Only standard input keeps the process alive, so it ends once that closes and all is answered. */
export async function serve(flags: SharedFlags, reporter: Reporter): Promise<void> {
  const served = await ServedTemplates.open(flags, reporter);
  const log = (thrown: unknown): void => reporter.note(`mcp: ${messageOf(thrown).replace(/\s+/g, " ").slice(0, 300)}`);
  process.stdout.on("error", (thrown) => process.exit(hasCode(thrown, "EPIPE") ? EXIT.success : EXIT.failure));
  // The client's first message decides which revision of the protocol is spoken.
  serveStdio(() => createServer(served, reporter, log), { transport: new AnsweringTransport(), onerror: log });
  if (process.stdin.isTTY)
    reporter.note("waiting for an MCP client on standard input; an agent starts this command itself");
}

function createServer(served: ServedTemplates, reporter: Reporter, log: (thrown: unknown) => void): Server {
  const capabilities = { prompts: { listChanged: true }, completions: {} };
  const server = new Server({ name: "cuecard", version: manifest.version }, { capabilities });
  const watch = (): void => served.watch(() => void server.sendPromptListChanged().catch(log), log);
  // From 2026-07-28 a client does not initialize, so its first list starts the watch.
  server.oninitialized = watch;
  server.setRequestHandler("prompts/list", ({ params }) =>
    answer(async () => {
      if (params?.cursor) throw invalidParams("this cursor is not the server's, whose list has one page");
      watch();
      return { prompts: (await served.list()).map(describePrompt) };
    }),
  );
  server.setRequestHandler("prompts/get", { params: specTypeSchemas.JSONObject }, (given) =>
    answer(async () => {
      const params = checkedParams(given);
      const { template, llm } = await served.toRender(params.name);
      const { messages, warnings } = renderMessages(template, valuesFrom(params.arguments ?? {}, template), llm);
      reporter.warn(warnings);
      return { description: template.description, messages };
    }),
  );
  server.setRequestHandler("completion/complete", ({ params: { ref, argument } }) =>
    answer(async () => ({
      completion:
        ref.type === "ref/prompt" ? completeArgument(await served.require(ref.name), argument) : { values: [] },
    })),
  );
  return server;
}

/** A template's errors are the client's to mend, and no fault of the server. */
function answer<Result>(handle: () => Promise<Result>): Promise<Result> {
  return handle().catch((thrown: unknown) => {
    if (!(thrown instanceof CuecardError)) throw thrown;
    const { message, diagnostics } = new CuecardError(thrown.diagnostics.map((found) => reworded(found, OVER_MCP)));
    throw invalidParams(message, { diagnostics });
  });
}

/** The SDK would list the mistakes as JSON, and a user may read this one. */
function checkedParams(given: unknown): GetPromptRequestParams {
  const checked = specTypeSchemas.GetPromptRequestParams["~standard"].validate(given);
  if (!checked.issues) return checked.value;
  throw invalidParams(
    checked.issues.map(({ path = [], message }) => `${["params", ...path].join(".")}: ${message}`).join("\n"),
  );
}

function invalidParams(message: string, data?: object): Error {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message, data);
}
