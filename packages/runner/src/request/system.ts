import type { Diagnostic } from "@cuecard/core";
import { loadSystemText } from "@cuecard/core/node";
import { OS_NAME } from "../os-name.ts";
import type { Surroundings } from "./surroundings.ts";

export function systemTextOf(
  { root, allowRead, config, loadOptions }: Surroundings,
  { style, instructions }: { style: string; instructions: string | undefined },
  onWarning: (warning: Diagnostic) => void,
): Promise<string> {
  const chosen = { style, instructions: instructions ?? config.instructions };
  return loadSystemText(chosen, { root, allowRead, harness: config.harness, onWarning }, loadOptions);
}

export function processInformation(file: string, isInteractive: boolean): string {
  const mode = isInteractive ? "INTERACTIVE" : "NOT-INTERACTIVE";
  return JSON.stringify({ PROCESSED_FILE_REL_PATH: file, PROCESS_MODE: mode, OS_NAME });
}
