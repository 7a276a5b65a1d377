import type { Llm, Prompt } from "@cuecard/core";
import { describeConfiguredModel } from "@cuecard/core/config";
import { checkModelId } from "../model/connect.ts";
import { type Redactor, redactor } from "../model/redact.ts";
import type { RunOptions } from "../options.ts";
import { loadPrompts } from "./prompts.ts";
import { checkedAt, chooseSettings, type Settings } from "./settings.ts";
import { type Surroundings, surroundingsOf } from "./surroundings.ts";

/** What every kind of run settles before it renders anything. */
export interface Setup {
  surroundings: Surroundings;
  prompts: Prompt[];
  settings: Settings;
  model: string;
  llm: Llm;
  redactor: Redactor;
}

export async function setUp(options: RunOptions): Promise<Setup> {
  const surroundings = surroundingsOf(options);
  const { config, environment } = surroundings;
  const prompts = await loadPrompts(options, surroundings);
  const settings = chooseSettings(options, prompts, config);
  const llm = checkedAt(settings.places.model, () => {
    checkModelId(settings.model, config.providers);
    return describeConfiguredModel(settings.model, config.models);
  });
  const model = `${llm.provider}:${llm.model}`;
  return { surroundings, prompts, settings, model, llm, redactor: redactor(environment, config.providers) };
}
