import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import type { Host } from "../load/host.ts";
import { kindAt, readText } from "../load/read.ts";
import { CONFIG_FILE, findRoot, realLocation, yamlSpellings } from "../load/root.ts";
import { joinPath, relativePath } from "../source/paths.ts";
import type { Source } from "../source/source.ts";
import { parseConfig, parseUserConfig } from "./config.ts";
import type { Config } from "./config-keys.ts";
import { overlay } from "./overlay.ts";

/** Where a project is, and how it is set up. */
export interface ConfiguredRoot {
  /** Absolute: the folder of the nearest `cuecard.yaml`, else the folder that was opened. */
  root: string;
  config: Config;
}

/** Variables as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Finds the project that a folder lies in. The environment beats its file, which beats the user's own. */
export function loadConfig(host: Host, environment: Environment = {}, folder = "."): ConfiguredRoot {
  const { root, hasConfig } = findRoot(host, folder);
  const file = joinPath(relativePath(host.workingFolder(), root), CONFIG_FILE);
  const source = hasConfig && readEitherSpelling(host, file);
  const project = source ? parseConfig(source) : {};
  const layers = [userConfig(host, environment), project, configFrom(environment)];
  return { root, config: layers.reduce(overlay) };
}

/** The user's home, if the environment names one. */
export function homeFolder({ HOME, USERPROFILE }: Environment): string | undefined {
  return HOME || USERPROFILE?.replaceAll("\\", "/") || undefined;
}

function userConfig(host: Host, environment: Environment): Config {
  const home = homeFolder(environment);
  const folder = environment.XDG_CONFIG_HOME || (home && joinPath(home, ".config"));
  const source = folder && readEitherSpelling(host, joinPath(folder, "cuecard/config.yaml"));
  return source ? parseUserConfig(source) : {};
}

/** Of two files one would be ignored, so they are refused, unless one is a link to the other. */
function readEitherSpelling(host: Host, path: string): Source | undefined {
  const [file, other] = yamlSpellings(path).filter((spelling) => kindAt(host, spelling) !== null);
  if (file === undefined) return undefined;
  if (other !== undefined && realLocation(host, file) !== realLocation(host, other)) {
    const help = "move the settings into one of them, and delete the other";
    throw failure(error("config_invalid", `there is both a ${file} and a ${other}`, help), other);
  }
  return { file, text: readText(host, file) };
}

function configFrom({ CUECARD_MODEL: model, CUECARD_STYLE: style, CUECARD_ALLOW_HOSTS: hosts }: Environment): Config {
  return {
    ...(model && { model }),
    ...(style && { style }),
    ...(hosts && { allowHosts: hosts.split(/[\s,]+/).filter(Boolean) }),
  };
}
