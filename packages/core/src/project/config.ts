import { error } from "../diagnostics/problem.ts";
import type { JsonSchema } from "../program/request.ts";
import type { Source } from "../source/source.ts";
import { type Config, type ProjectConfig, projectKeys, trustedKeys } from "./config-keys.ts";
import { fields, readShape, type Shape } from "./shapes.ts";

const EXAMPLE = "templates: ./templates";
const GRANTS_SOMETHING = /^allow|^providers?$|base_?url|api_?key/i;

/** Reads a project's `cuecard.yaml`. Throws every problem in it at once. */
export function parseConfig(source: Source): ProjectConfig {
  return read(projectShape(), source);
}

/** Reads the user's own file, which may also grant permissions and set providers. */
export function parseUserConfig(source: Source): Config {
  return read(fields<Config>({ ...projectKeys(), ...trustedKeys() }, EXAMPLE), source);
}

/** The JSON Schema of `cuecard.yaml`, for editors. */
export function configSchema(): JsonSchema {
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "cuecard.yaml", ...projectShape().schema };
}

function projectShape(): Shape<ProjectConfig> {
  const help =
    "a project may come from a stranger, so this comes only from a flag, the environment or your own config.yaml";
  return fields<ProjectConfig>(projectKeys(), EXAMPLE, (key) =>
    GRANTS_SOMETHING.test(key) ? { message: `a project cannot set \`${key}\``, help } : undefined,
  );
}

function read(shape: Shape<Config>, source: Source): Config {
  return readShape(shape, source, "the configuration", (message, help) => error("config_invalid", message, help)) ?? {};
}
