// Workflow commands, which GitHub Actions shows as annotations on a pull request.

import { relative } from "node:path";
import type { Diagnostic } from "@cuecard/core";
import { withSlashes } from "@cuecard/core/disk";
import { showControls } from "@cuecard/core/text";

/** A test's `diff` is part of its message. */
type Finding = Diagnostic & { diff?: string };

export function annotationsOf(findings: readonly Finding[]): string {
  return findings.map((finding) => annotationOf(finding, process.env.GITHUB_WORKSPACE || ".")).join("\n");
}

/** `repository` is the folder from which GitHub reads paths. */
function annotationOf(
  { severity, code, message, help, diff, file, line, column }: Finding,
  repository: string,
): string {
  const path = file === null ? null : withSlashes(relative(repository, file));
  const properties = Object.entries({ file: path, line, col: column, title: code })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  const text = [message, help && `help: ${help}`, diff].filter(Boolean).join("\n");
  return `::${severity} ${properties.join(",")}::${escaped(text, /[%\r\n]/g)}`;
}

/** GitHub would obey a line of a prompt that looks like a command, even an indented one. */
export function withoutCommands(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

function escaped(text: string, reserved: RegExp): string {
  return showControls(text.replace(reserved, (character) => encodeURIComponent(character)));
}
