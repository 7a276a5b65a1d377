import type { CuecardRequests } from "@cuecard/tools/language";
import type { ExtensionContext } from "vscode";
import { type DocumentSelector, LanguageClient, TransportKind } from "vscode-languageclient/node";
import { LANGUAGES, TEMPLATE_FILES } from "./languages.ts";

export type Ask = <Method extends keyof CuecardRequests>(
  method: Method,
  params: CuecardRequests[Method]["params"],
) => Promise<CuecardRequests[Method]["result"]>;

export const TEMPLATES = [
  { scheme: "file", pattern: TEMPLATE_FILES },
  ...LANGUAGES.map((language) => ({ scheme: "file", language })),
] satisfies DocumentSelector;

const SETTINGS_AND_TESTS = { scheme: "file", pattern: "**/{cuecard,*.test}.{yaml,yml}" };

/** The bundled `cuecard lsp`, which starts with the first request. */
export function connect(context: ExtensionContext): Ask {
  const client = new LanguageClient(
    "cuecard",
    {
      module: context.asAbsolutePath("server.mjs"),
      transport: TransportKind.stdio,
      options: { cwd: context.extensionPath },
    },
    { documentSelector: [...TEMPLATES, SETTINGS_AND_TESTS] },
  );
  context.subscriptions.push(client);
  let started: Promise<void> | undefined;
  return async (method, params) => {
    started ??= client.start();
    await started;
    return client.sendRequest(method, params);
  };
}
