// Prompts written for Python's `format`, LangChain or a JavaScript template literal: `{name}` and `${name}`.

import type { Range } from "@cuecard/core";
import { codeDetector } from "@cuecard/core/text";

export interface Conversion {
  /** The first placeholder, as it is written, and its name. */
  example: string;
  name: string;
  text: string;
}

/** Doubled braces come first, so that their insides are not taken for a placeholder. */
const BRACES = /\{\{|\}\}|(\$?)\{([\p{ID_Start}_]\p{ID_Continue}*)\}/gu;
const OWN_MARKER = /\{\{ *[\p{ID_Start}_][^{}:]*\}\}|\$ARGUMENTS|\$\{input:/u;
/** What stands before the braces of CSS, LaTeX, JSX, a URL pattern or an import. */
const CODE_BEFORE = /(?:[A-Za-z0-9_\\/^=}@#%]|\b(?:import|export|const|let|var) )$/;
const ENVIRONMENT_VARIABLE = /^\$\{[A-Z0-9_]+\}$/;

/** The text with `{{name}}` for each placeholder, or null when it does not read as such a prompt. */
export function convertSingleBraces(text: string, body: Range): Conversion | null {
  const prose = text.slice(body.start);
  if (OWN_MARKER.test(prose)) return null;
  const candidates = [...prose.matchAll(BRACES)].filter((match) => match[2] !== undefined);
  if (candidates.length === 0) return null;

  const inCode = codeDetector(text, body);
  const sure = candidates.filter(
    ({ 0: written, index }) =>
      !inCode(body.start + index) &&
      !ENVIRONMENT_VARIABLE.test(written) &&
      !CODE_BEFORE.test(prose.slice(Math.max(0, index - 8), index)),
  );
  const [example, , name] = sure[0] ?? [];
  if (example === undefined || name === undefined) return null;

  const known = new Set(sure.map(([written]) => written));
  // Python writes a literal brace twice. Without a `{{`, a `}}` is only the end of nested JSON.
  const doublesBraces = prose.includes("{{") && !prose.includes("${{") && sure.every((match) => match[1] === "");
  const converted = prose.replace(BRACES, (written, dollar?: string, found?: string, ...[index]: number[]) => {
    if (found === undefined) return doublesBraces ? written.slice(1) : written;
    const at = index ?? 0;
    const fillsLine =
      dollar === sure[0]?.[1] && prose[at - 1] === "\n" && (prose[at + written.length] ?? "\n") === "\n";
    return known.has(written) || fillsLine ? `{{${found}}}` : written;
  });
  return { example, name, text: text.slice(0, body.start) + converted };
}
