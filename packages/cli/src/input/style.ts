import type { Diagnostic, OutputStyle } from "@cuecard/core";
import { type LoadStylesOptions, loadStyles, loadSystemText } from "@cuecard/core/node";
import type { Workspace } from "./workspace.ts";

/** The styles that a workspace can choose from. */
export function stylesOf(workspace: Workspace, onWarning: (warning: Diagnostic) => void): Promise<OutputStyle[]> {
  return loadStyles(styleOptionsOf(workspace, onWarning));
}

/** The system text for a style's name. Its warnings must not fail a render, so they go to `Reporter.advise`. */
export async function systemTextOf(
  workspace: Workspace,
  style: string,
): Promise<{ text: string; warnings: Diagnostic[] }> {
  const warnings: Diagnostic[] = [];
  const { instructions } = workspace.project.config;
  const styleOptions = styleOptionsOf(workspace, (warning) => warnings.push(warning));
  return { text: await loadSystemText({ style, instructions }, styleOptions, workspace.project.loadOptions), warnings };
}

function styleOptionsOf(workspace: Workspace, onWarning: (warning: Diagnostic) => void): LoadStylesOptions {
  const { root, allowRead } = workspace.project.loadOptions;
  return { root, allowRead, harness: workspace.project.config.harness, onWarning };
}
