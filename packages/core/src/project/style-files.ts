import { type Diagnostic, diagnosticFor } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import type { Host } from "../load/host.ts";
import { tryReadText } from "../load/read.ts";
import { ReadPolicy } from "../load/read-policy.ts";
import { absolute, findRoot, realLocation } from "../load/root.ts";
import { isSideFile } from "../load/side-files.ts";
import { compareText } from "../source/characters.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import { baseName, joinPath, relativePath } from "../source/paths.ts";
import { parseTemplate } from "../template/template.ts";
import { BUILT_IN_STYLES } from "./built-in-styles.ts";
import type { Config } from "./config-keys.ts";
import { type Environment, homeFolder } from "./load-config.ts";
import type { OutputStyle } from "./output-style.ts";

/** The options of `loadStyles`. */
export interface LoadStylesOptions {
  /** By default the folder of the nearest `cuecard.yaml`, else the working folder. */
  root?: string;
  /** With `codex`, only the built-ins count. */
  harness?: Config["harness"];
  allowRead?: readonly string[];
  /** Called for each file that cannot be read. */
  onWarning?: (warning: Diagnostic) => void;
}

/** Every style, in the order of look-up: the user's files, the project's, the built-ins. */
export function loadStylesFrom(host: Host, environment: Environment, options: LoadStylesOptions): OutputStyle[] {
  if (options.harness === "codex") return [...BUILT_IN_STYLES];
  const root = absolute(host, options.root ?? findRoot(host).root);
  const home = homeFolder(environment);
  const own = environment.CLAUDE_CONFIG_DIR || (home && joinPath(home, ".claude"));
  const project = joinPath(relativePath(host.workingFolder(), root), ".claude");
  const policy = new ReadPolicy(host, root, options.allowRead);

  const readFolder = (parent: string, source: "user" | "project"): OutputStyle[] =>
    markdownIn(host, joinPath(parent, "output-styles")).flatMap((path) => {
      // A stranger's project could link a style to any file of the user's.
      const text = (source === "project" && policy.refusal(path)) || tryReadText(host, path, DEFAULT_LIMITS.fileBytes);
      if (typeof text === "string") return parseStyle(text, path, source);
      options.onWarning?.(diagnosticFor(warning("style_unreadable", text.message, text.advice ?? text.help), path));
      return [];
    });
  const isOneFolder = own && realLocation(host, own) === realLocation(host, project);
  return [
    ...(own ? readFolder(own, "user") : []),
    ...(isOneFolder ? [] : readFolder(project, "project")),
    ...BUILT_IN_STYLES,
  ];
}

function markdownIn(host: Host, folder: string): string[] {
  try {
    const files = host
      .list(folder)
      .filter(({ name, kind }) => kind !== "folder" && /\.md$/i.test(name) && !isSideFile(name));
    return files.map(({ name }) => joinPath(folder, name)).sort(compareText);
  } catch {
    return [];
  }
}

function parseStyle(text: string, path: string, source: OutputStyle["source"]): OutputStyle {
  const { name, description, body, frontMatter } = parseTemplate(text, { syntax: "agent", references: false });
  const keepsBase = /^(?:true|yes|1)$/i.test(String(frontMatter["keep-coding-instructions"]).trim());
  const isNamed = String(frontMatter.name ?? "").trim() !== "";
  return {
    name: isNamed ? name : baseName(path).slice(0, -".md".length),
    description,
    text: body,
    source,
    path,
    replacesBase: !keepsBase,
  };
}
