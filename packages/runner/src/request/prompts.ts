import { join, relative } from "node:path";
import type { Prompt, Template } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { loadTemplate } from "@cuecard/core/node";
import type { PromptSource, RunOptions } from "../options.ts";
import type { Surroundings } from "./surroundings.ts";

/** A run's prompts. Blank ones stay before the default prompt, since their front matter still counts. */
export async function loadPrompts(
  { prompts = [], defaultPrompt }: RunOptions,
  { root, loadOptions }: Surroundings,
): Promise<Prompt[]> {
  const load = async (source: PromptSource): Promise<Prompt> =>
    typeof source === "string"
      ? loadTemplate(relative(".", join(root, "<prompt>")), { ...loadOptions, text: source })
      : source;
  const loaded = await Promise.all([prompts].flat().map(load));
  return defaultPrompt !== undefined && loaded.every(isBlank) ? [...loaded, await load(defaultPrompt)] : loaded;
}

export function isTemplate(prompt: Prompt): prompt is Template {
  return "frontMatter" in prompt;
}

function isBlank(prompt: Prompt): boolean {
  return (isTemplate(prompt) ? prompt.body : compileDataOf(prompt).text).trim() === "";
}
