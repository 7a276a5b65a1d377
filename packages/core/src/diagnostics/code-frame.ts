import { showControls } from "../source/characters.ts";
import type { Excerpt } from "../source/source.ts";
import { charactersOf, columnsOf, startWithin } from "../terminal/width.ts";
import type { Diagnostic, Severity } from "./diagnostic.ts";
import { positionOf } from "./error.ts";

/** Adds colour to one part of a code frame. */
export type Paint = (role: Severity | "gutter" | "strong", text: string) => string;

/** The options of `formatDiagnostics`. Without `paint` there is no colour. */
export interface FormatOptions {
  paint?: Paint;
}

type Framed = Pick<Diagnostic, "file" | "line" | "column" | "excerpt">;

const FRAME_COLUMNS = 200;
/** What is kept before the mark when the start of a line is cut. */
const LEAD_CHARACTERS = 40;

/** Draws diagnostics for a terminal: each with its line, the includes that led there, and its help. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions = {}): string {
  const paint = options.paint ?? ((_role, text): string => text);
  // One name that is missing in five places is one mistake, so it gets one frame.
  const groups = new Map<string, { first: Diagnostic; repeats: Diagnostic[] }>();
  diagnostics.forEach((diagnostic, index) => {
    const { code, file, message, help, via, line } = diagnostic;
    const canRepeat = code.startsWith("argument_") && line !== null;
    const key = JSON.stringify(canRepeat ? [code, file, message, help, via.map(positionOf)] : index);
    const group = groups.get(key);
    if (group) group.repeats.push(diagnostic);
    else groups.set(key, { first: diagnostic, repeats: [] });
  });
  return [...groups.values()].map(({ first, repeats }) => drawDiagnostic(first, repeats, paint)).join("\n\n");
}

function drawDiagnostic(diagnostic: Diagnostic, repeats: readonly Diagnostic[], paint: Paint): string {
  const { severity, code, message, help, related, via } = diagnostic;
  const margin = " ".repeat(Math.max(...[diagnostic, related, ...via].map((at) => String(at?.line ?? 0).length)));
  const bar = paint("gutter", `${margin} |`);
  const lines = [paint(severity, `${severity}[${code}]`) + paint("strong", `: ${showControls(message)}`)];

  const drawPlace = (place: Framed, arrow: string, mark: (width: number) => string): void => {
    lines.push(`${paint("gutter", margin + arrow)} ${oneLine(positionOf(place))}`);
    if (!place.excerpt) return;
    const { shown, indent, width } = layOut(place.excerpt);
    const number = paint("gutter", `${String(place.line).padStart(margin.length)} |`);
    lines.push(bar, `${number} ${shown}`, `${bar} ${" ".repeat(indent)}${mark(width)}`);
  };
  const labelled = (label: string) => (width: number) => paint("gutter", `${"-".repeat(width)} ${label}`);
  const drawNote = (kind: string, text: string): void => {
    const indented = showControls(text).replaceAll("\n", `\n${margin}         `);
    lines.push(`${paint("gutter", `${margin} =`)} ${paint("strong", kind)}: ${indented}`);
  };

  if (diagnostic.file !== null) drawPlace(diagnostic, "-->", (width) => paint(severity, "^".repeat(width)));
  if (related) drawPlace(related, ":::", labelled(showControls(related.label)));
  for (const include of via.toReversed()) drawPlace(include, ":::", labelled("included from here"));
  if (repeats.length > 0) drawNote("note", `also at ${repeats.map((at) => `${at.line}:${at.column}`).join(", ")}`);
  if (help) drawNote("help", help);
  return lines.join("\n");
}

/** Tabs, controls and wide characters take more columns than one, so the line may need cutting again. */
function layOut({ text, start, end }: Excerpt): { shown: string; indent: number; width: number } {
  let before = oneLine(text.slice(0, start));
  const marked = oneLine(text.slice(start, end));
  let rest = marked + oneLine(text.slice(end));
  let ellipsis = "";
  if (columnsOf(before + rest) > FRAME_COLUMNS) {
    if (columnsOf(before) > FRAME_COLUMNS / 2)
      before = `…${[...charactersOf(before)].slice(-LEAD_CHARACTERS).join("")}`;
    const kept = startWithin(rest, FRAME_COLUMNS - 1 - columnsOf(before));
    if (kept !== rest) ellipsis = "…";
    rest = kept;
  }
  return {
    shown: before + rest + ellipsis,
    indent: columnsOf(before),
    width: Math.max(1, columnsOf(rest.slice(0, marked.length))),
  };
}

function oneLine(text: string): string {
  return showControls(text).replaceAll("\t", "    ").replaceAll("\n", "␊");
}
