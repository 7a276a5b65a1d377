import type { Config, Origin, Problem } from "@cuecard/core";
import { isDict } from "@cuecard/core/values";

/** What a template's project adds to its files, so that the page gives the prompt that the CLI does. */
export interface ProjectSettings extends Pick<Origin, "folder" | "assetRoots" | "dialect"> {
  config: Pick<Config, "syntax" | "public" | "jinja" | "schemas" | "models" | "filters">;
  /** The files that `media` tags name, in base64. */
  media: Record<string, string>;
  /** The files that are there and could not be read, and why. */
  unread: Record<string, Pick<Problem, "code" | "message">>;
}

/** It checks what the page itself draws or writes. Core refuses the rest, in the worker. */
export function isProjectSettings(value: unknown): value is ProjectSettings {
  if (!isDict(value) || !isDict(value.config) || !isDict(value.media) || !isDict(value.unread)) return false;
  const problems = Object.values(value.unread).flatMap((each) => (isDict(each) ? [each.code, each.message] : null));
  return [value.folder ?? "", ...Object.values(value.media), ...problems].every((text) => typeof text === "string");
}
