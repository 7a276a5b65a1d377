import type { JinjaOptions } from "../../packages/core/src/index.ts";
import type { Random } from "../fuzz/inputs.ts";

/** A generated template, with what it can include. */
export interface Sample {
  template: string;
  files: Record<string, string>;
  values: Record<string, unknown>;
  jinja?: JinjaOptions;
}

/** A syntax that cuecard shares with another engine. Both give their output in one form, so that it can be compared. */
export interface Language {
  generate(random: Random): Sample;
  /** Null where the engine fails. It gets many samples at once, so that it can be another process. */
  original(samples: readonly Sample[]): Promise<(string | null)[]>;
  /** It may throw a `CuecardError`. */
  ours(sample: Sample): string;
}
