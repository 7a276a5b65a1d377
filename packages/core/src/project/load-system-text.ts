import { expandReferences } from "../load/expand-references.ts";
import type { Host } from "../load/host.ts";
import type { LoadOptions } from "../load/loader.ts";
import type { Environment } from "./load-config.ts";
import { type LoadStylesOptions, loadStylesFrom } from "./style-files.ts";
import { resolveStyle, systemText } from "./styles.ts";

/** What `loadSystemText` puts together, and where it looks for styles. */
export interface SystemTextRequest extends LoadStylesOptions {
  /** An output style's name. A blank one means none. */
  style: string;
  instructions?: string;
  /** Says where the user's own styles are. */
  environment: Environment;
}

/** The base, the instructions with their references expanded, and the output style of that name. */
export async function loadSystemText(host: Host, request: SystemTextRequest, options: LoadOptions): Promise<string> {
  const { style, instructions = "", environment, onWarning } = request;
  const styles = style.trim() === "" ? [] : loadStylesFrom(host, environment, request);
  return systemText({
    style: resolveStyle(style, { styles, onWarning }),
    instructions: await expandReferences(host, { file: "<instructions>", text: instructions }, options),
  });
}
