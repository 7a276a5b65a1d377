// An output style is a named layer of instructions about how to answer.

import { type Diagnostic, diagnosticFor } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { Assembly } from "../runtime/results.ts";
import { baseName } from "../source/paths.ts";
import { BASE_INSTRUCTIONS, BUILT_IN_STYLES } from "./built-in-styles.ts";
import type { OutputStyle } from "./output-style.ts";

/** The options of `resolveStyle`. */
export interface ResolveStyleOptions {
  /** Where to look, as `loadStyles` gives them. By default the built-ins. */
  styles?: readonly OutputStyle[];
  onWarning?: (warning: Diagnostic) => void;
}

/** What `systemText` joins. */
export interface SystemTextParts {
  style?: OutputStyle | null;
  /** The user's own, which always stay. */
  instructions?: string;
  /** In place of the built-in base instructions. */
  base?: string;
}

const SOURCES: readonly OutputStyle["source"][] = ["user", "project", "built-in"];

/** The file's name less `.md`, or a built-in's name. */
export function stemOfStyle({ path, name }: OutputStyle): string {
  return path === null ? name : baseName(path).slice(0, -".md".length);
}

/** The style of that name, or null. An unknown name is a warning, never a failure. */
export function resolveStyle(
  name: string,
  { styles = BUILT_IN_STYLES, onWarning }: ResolveStyleOptions = {},
): OutputStyle | null {
  const exact = name.trim();
  if (exact === "") return null;
  const matches = (candidate: string): boolean => candidate.toLowerCase() === exact.toLowerCase();
  for (const source of SOURCES) {
    const here = styles.filter((style) => style.source === source);
    const found =
      here.find((style) => stemOfStyle(style) === exact) ??
      here.find((style) => matches(stemOfStyle(style))) ??
      here.find((style) => matches(style.name));
    if (found) return found;
  }
  const stems = [...new Set(styles.map(stemOfStyle))];
  const help =
    didYouMean(exact, [...stems, ...styles.map((style) => style.name)]).trim() || `the styles are ${listNames(stems)}`;
  onWarning?.(
    diagnosticFor(warning("style_unknown", `there is no output style ${quote(exact)}, so none is used`, help)),
  );
  return null;
}

/** The base instructions, the user's own, and the style's section. */
export function systemText({ style, instructions = "", base = BASE_INSTRUCTIONS }: SystemTextParts = {}): string {
  const text = style?.text.trim() ?? "";
  const section = style && !style.replacesBase && text !== "" ? `# Output style: ${style.name}\n${text}` : "";
  return [style?.replacesBase ? text : base, instructions.trim(), section].filter((part) => part !== "").join("\n\n");
}

/** Puts a system text before a render, as a message of its own. */
export function withSystemText(assembly: Assembly, content: string): Assembly {
  if (content === "") return assembly;
  const { messages, text } = assembly;
  const joined = messages.length === 0 ? content : `${content}\n\n${text}`;
  return { ...assembly, text: joined, messages: [{ role: "system", content }, ...messages] };
}
