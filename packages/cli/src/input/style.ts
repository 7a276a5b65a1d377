import type { Diagnostic, OutputStyle } from "@cuecard/core";
import { type LoadStylesOptions, loadStyles } from "@cuecard/core/node";
import { loadSystemText } from "@cuecard/core/styles";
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
  const styleOptions = styleOptionsOf(workspace, (warning) => warnings.push(warning));
  const { host, config, loadOptions } = workspace.project;
  const request = { ...styleOptions, style, instructions: config.instructions, environment: process.env };
  return { text: await loadSystemText(host, request, loadOptions), warnings };
}

function styleOptionsOf({ project }: Workspace, onWarning: (warning: Diagnostic) => void): LoadStylesOptions {
  return { root: project.root, allowRead: project.loadOptions.allowRead, harness: project.config.harness, onWarning };
}
