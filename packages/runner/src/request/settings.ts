// An option beats the front matter, where a later prompt beats an earlier one, and that beats the configuration.

import { type Config, CuecardError, type Diagnostic, type Problem, type Prompt } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { MODEL_KEYS } from "@cuecard/core/config";
import { error as coreError, diagnosticAt, diagnosticFor, quote } from "@cuecard/core/diagnostics";
import type { RunOptions } from "../options.ts";
import { error, warning } from "./catalogue.ts";
import { isTemplate } from "./prompts.ts";

/** Gives a problem the place of a front-matter value. */
type Locate = (problem: Problem) => Diagnostic;

export interface Settings {
  model: string;
  temperature: number | undefined;
  maxOutputTokens: number | undefined;
  style: string;
  enabledTools: string | string[] | undefined;
  /** Set for a value that comes from front matter. */
  places: { model?: Locate; enabledTools?: Locate };
  warnings: Diagnostic[];
}

interface Written<Value = unknown> {
  key: string;
  value: Value;
  isForAnAgent: boolean;
  locate: Locate;
}

/** `read` gives undefined for a value of the wrong kind. */
interface Kind<Value> {
  expected: string;
  example: string;
  read(value: unknown): Value | undefined;
}

const asText = (value: unknown): string | undefined => (typeof value === "string" ? value.trim() : undefined);

const MODEL: Kind<string> = { expected: "a model id", example: "anthropic:claude-sonnet-5-5", read: asText };
const STYLE: Kind<string> = { expected: "the name of a style", example: "concise", read: asText };
const TEMPERATURE = numberKind("a number from 0", "0.2", (number) => Number.isFinite(number) && number >= 0);
const TOKENS = numberKind("a whole number from 1", "4096", (number) => Number.isSafeInteger(number) && number >= 1);
const TOOLS: Kind<string | string[]> = {
  expected: "a list of names",
  example: "[read_file]",
  read: (value) => (Array.isArray(value) && value.every((item) => typeof item === "string") ? value : asText(value)),
};

/** Throws every malformed value at once, also one that an option overrides. */
export function chooseSettings(options: RunOptions, prompts: readonly Prompt[], config: Config): Settings {
  const warnings: Diagnostic[] = [];
  const errors: Diagnostic[] = [];
  const read = <Value>(kind: Kind<Value>, ...keys: string[]): Written<Value>[] =>
    writtenUnder(keys, prompts).flatMap((written) => {
      const value = kind.read(written.value);
      if (value !== undefined) return [{ ...written, value }];
      const message = `\`${written.key}\` is not ${kind.expected}`;
      const help = `write \`${written.key}: ${kind.example}\``;
      if (!written.isForAnAgent) errors.push(written.locate(coreError("front_matter_invalid", message, help)));
      else warnings.push(written.locate(warning("setting_ignored", `${message}, so it is passed over`, help)));
      return [];
    });

  const models = read(MODEL, ...MODEL_KEYS);
  const [temperature] = read(TEMPERATURE, "temperature");
  const [maxOutputTokens] = read(TOKENS, "maxOutputTokens");
  const [style] = read(STYLE, "style");
  const [tools] = read(TOOLS, "enabledTools");
  const written = options.model === undefined ? firstWithProvider(models, warnings) : undefined;
  const model = options.model ?? written?.value ?? config.model;
  if (errors.length > 0) throw new CuecardError(errors);
  if (model === undefined) throw new CuecardError([...warnings, noModel()]);
  return {
    model,
    temperature: options.temperature ?? temperature?.value ?? config.temperature,
    maxOutputTokens: options.maxOutputTokens ?? maxOutputTokens?.value ?? config.maxOutputTokens,
    style: options.style ?? style?.value ?? config.style ?? "",
    enabledTools: tools?.value ?? config.enabledTools,
    places: { model: written?.locate, enabledTools: tools?.locate },
    warnings,
  };
}

/** Runs a check of a setting, and points its failure at the front matter if the value came from there. */
export function checkedAt<Result>(locate: Locate | undefined, check: () => Result): Result {
  try {
    return check();
  } catch (thrown) {
    throw locate && thrown instanceof CuecardError ? new CuecardError(thrown.diagnostics.map(locate)) : thrown;
  }
}

/** The strongest first. */
function writtenUnder(keys: readonly string[], prompts: readonly Prompt[]): Written[] {
  return prompts
    .filter(isTemplate)
    .reverse()
    .flatMap((template) => {
      const { source, frontMatter } = fileOf(template);
      return keys.flatMap((key) => {
        const entry = frontMatter.entries.get(key);
        if (!entry) return [];
        const locate: Locate = (problem) => diagnosticAt(problem, source, entry.valueRange);
        return [{ key, value: entry.value, isForAnAgent: template.syntax === "agent", locate }];
      });
    });
}

function firstWithProvider(models: readonly Written<string>[], warnings: Diagnostic[]): Written<string> | undefined {
  for (const model of models) {
    if (model.value.includes(":")) return model;
    const message = `the model ${quote(model.value)} names no provider, so it is passed over`;
    warnings.push(model.locate(warning("setting_ignored", message, `write \`${model.key}: ${MODEL.example}\``)));
  }
  return undefined;
}

function noModel(): Diagnostic {
  const help = `pass --model ${MODEL.example}, set CUECARD_MODEL, or write \`model:\` in the front matter or cuecard.yaml`;
  return diagnosticFor(error("model_missing", "no model is chosen", help));
}

/** A number may be text, as it is when a reference fills it in. */
function numberKind(expected: string, example: string, fits: (number: number) => boolean): Kind<number> {
  const read = (value: unknown): number | undefined => {
    const number = typeof value === "string" ? Number(value) : value;
    return typeof number === "number" && fits(number) ? number : undefined;
  };
  return { expected, example, read };
}
