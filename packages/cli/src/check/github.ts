// Workflow commands, which GitHub Actions shows as annotations on a pull request.

import { relative, sep } from "node:path";
import type { Diagnostic } from "@cuecard/core";
import { showControls } from "@cuecard/core/text";

/** `repository` is the folder from which GitHub reads paths. */
export function annotationOf(
  { severity, code, message, help, file, line, column }: Diagnostic,
  repository: string,
): string {
  const path = file === null ? null : relative(repository, file).replaceAll(sep, "/");
  const properties = Object.entries({ file: path, line, col: column, title: code })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity} ${properties.join(",")}::${escaped(help ? `${message}\nhelp: ${help}` : message, /[%\r\n]/g)}`;
}

function escaped(text: string, reserved: RegExp): string {
  return showControls(text.replace(reserved, (character) => encodeURIComponent(character)));
}
