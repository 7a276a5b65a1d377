import type { Diagnostic } from "@cuecard/core";
import { withSlashes } from "@cuecard/core/disk";
import { nodeHost } from "@cuecard/core/node";
import { loadSystemText } from "@cuecard/core/styles";
import { OS_NAME } from "../os-name.ts";
import type { PlannedRequest } from "../results.ts";
import type { Surroundings } from "./surroundings.ts";

export function systemTextOf(
  { root, allowRead, config, loadOptions }: Surroundings,
  { style, instructions }: { style: string; instructions: string | undefined },
  onWarning: (warning: Diagnostic) => void,
): Promise<string> {
  const chosen = { style, instructions: instructions ?? config.instructions };
  const places = { root: withSlashes(root), allowRead: allowRead.map(withSlashes) };
  const request = { ...chosen, ...places, harness: config.harness, onWarning, environment: process.env };
  return loadSystemText(nodeHost, request, loadOptions);
}

export function processInformation(file: string, isInteractive: boolean): string {
  const mode = isInteractive ? "INTERACTIVE" : "NOT-INTERACTIVE";
  return JSON.stringify({ PROCESSED_FILE_REL_PATH: file, PROCESS_MODE: mode, OS_NAME });
}

/** A request that was planned for a conversation, for when nobody will answer after all. */
export function withoutConversation(request: PlannedRequest): PlannedRequest {
  const [planned, actual] = [processInformation(request.file, true), processInformation(request.file, false)];
  const messages = request.messages.map(({ role, content }) => ({
    role,
    content: role === "system" ? content.slice(0, -planned.length) + actual : content,
  }));
  return { ...request, messages };
}
