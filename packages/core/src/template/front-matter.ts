import { type Diagnostic, diagnosticAt, type Fix, type Problem } from "../diagnostics/diagnostic.ts";
import { addFinding, noFindings, toDiagnostics } from "../diagnostics/findings.ts";
import { limitExceeded, warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Argument } from "../program/argument.ts";
import { isDict, isMissing } from "../runtime/values.ts";
import { exceedsBytes } from "../source/characters.ts";
import { type Fences, findFences } from "../source/fences.ts";
import type { Limits } from "../source/limits.ts";
import type { Range, Source } from "../source/source.ts";
import type { Entry } from "./entry.ts";
import { readEntries } from "./front-matter-entries.ts";
import { adviceAgainstQuoting, holdsTabAsText } from "./unsafe-repairs.ts";
import { parseYaml } from "./yaml.ts";

export interface FrontMatter {
  /** The keys that have a value, with ranges in the whole file. */
  entries: Map<string, Entry>;
  /** Every key, known or not. */
  values: Record<string, unknown>;
  bodyStart: number;
  diagnostics: Diagnostic[];
  /** The arguments that another tool's keys declare. */
  declared?: { argument: Argument; range: Range }[];
  /** What another tool's keys ask for, and a request lacks. */
  unsent?: { problem: Problem; range: Range }[];
}

function noFrontMatter(): FrontMatter {
  return { entries: new Map(), values: {}, bodyStart: 0, diagnostics: [] };
}

export function readFrontMatter(
  source: Source,
  limits: Readonly<Limits>,
  fences: Fences | null = findFences(source.text),
): FrontMatter {
  if (!fences) return noFrontMatter();
  const { opening, yaml, bodyStart } = fences;
  const found = noFindings();
  const report = (problem: Problem, range: Range, fix?: Fix): void =>
    addFinding(found, limits, () => ({ ...diagnosticAt(problem, source, range), ...(fix && { fix }) }));
  if (bodyStart === null) {
    const help = "end it with a line that holds only `---`";
    report(warning("front_matter_unclosed", "this front matter never closes, so it is part of the prompt", help), {
      start: opening,
      end: opening + "---".length,
    });
  }
  const entries = new Map<string, Entry>();
  for (const entry of bodyStart === null ? [] : readBlock(source, yaml, limits, report)) {
    if (entries.has(entry.key)) {
      const problem = warning(
        "front_matter_duplicate",
        `${quote(entry.key)} stands twice`,
        "this one wins; remove the other",
      );
      report(problem, entry.keyRange);
    }
    entries.set(entry.key, entry);
  }
  const kept = [...entries].filter(([, { value, strictValue }]) => !(value === "" && strictValue === null));
  const values = Object.fromEntries(kept.map(([key, { value }]) => [key, value]));
  for (const [key, { value }] of entries)
    if (isMissing(value) || (typeof value === "string" && value.trim() === "")) entries.delete(key);
  return { entries, values, bodyStart: bodyStart ?? 0, diagnostics: toDiagnostics([found], limits) };
}

function readBlock(
  { text }: Source,
  block: Range,
  limits: Readonly<Limits>,
  report: (problem: Problem, range: Range, fix?: Fix) => void,
): Entry[] {
  const yaml = text.slice(block.start, block.end);
  const top = { start: block.start, end: block.start };
  if (exceedsBytes(yaml, limits.frontMatterBytes)) {
    report(limitExceeded("frontMatterBytes", limits), top);
    return [];
  }
  const { entries, strays, isStrict, refusal } = readEntries(yaml, limits);
  if (refusal) {
    report(refusal, top);
    return [];
  }
  const inFile = ({ start, end }: Range): Range => ({ start: start + block.start, end: end + block.start });
  const lenient = (message: string, help: string): Problem => warning("front_matter_lenient", message, help);
  for (const stray of strays) {
    report(
      lenient("this line belongs to no key, and is passed over", "start it with `#`, or move it to the body"),
      inFile(stray),
    );
  }
  if (!isStrict && strays.length === 0 && entries.every(({ flaw }) => flaw === null)) {
    report(
      lenient("this front matter is not strict YAML, and was read key by key", "start each key at the left margin"),
      top,
    );
  }
  return entries.map((entry, index) => {
    const [keyRange, valueRange] = [inFile(entry.keyRange), inFile(entry.valueRange)];
    const { key, value, flaw, lostText = [] } = entry;
    for (const { problem, range } of lostText) report(problem, inFile(range));
    if (flaw === "tabs") {
      // Up to the next key's line, since the tab may stand on a blank or comment line after the value.
      const end = yaml.lastIndexOf("\n", entries[index + 1]?.keyRange.start);
      const written = { start: keyRange.start, end: block.start + end };
      const spaced = text
        .slice(written.start, written.end)
        .replace(/^[ \t]+/gm, (margin) => margin.replaceAll("\t", "  "));
      const fix = holdsTabAsText(text.slice(written.start, written.end)) ? undefined : { ...written, text: spaced };
      report(lenient(`${quote(key)} is indented with tabs`, "YAML takes only spaces"), keyRange, fix);
    } else if (flaw === "syntax") {
      const fix = quotingFix(text, valueRange, String(value));
      const problem = lenient(
        `${quote(key)} is not valid YAML, so it is read as text`,
        `write ${key}: ${shorten(fix.text.trim())}`,
      );
      const help = isSoundKey(text.slice(keyRange.start, fix.start))
        ? adviceAgainstQuoting(key, text.slice(text.indexOf(":", keyRange.end) + 1, valueRange.end))
        : "rename the key, or put it in single quotes";
      if (help === undefined) report(problem, valueRange, fix);
      else report({ ...problem, help }, valueRange);
    }
    return { ...entry, keyRange, valueRange, itemRanges: entry.itemRanges.map(inFile) };
  });
}

/** Quoting a value cannot mend its key. `written` runs past the colon. */
function isSoundKey(written: string): boolean {
  if (/^[\w-]+: *$/.test(written)) return true;
  const parsed = parseYaml(`${written} 1`);
  return "value" in parsed && isDict(parsed.value);
}

/** Replaces a value by its double-quoted spelling. YAML reads a JSON string as JSON does. */
export function quotingFix(text: string, valueRange: Range, value: string): Fix {
  const spelled = JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, (unprintable) => {
    return `\\u${unprintable.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  // A value on its own line, hard against its colon or after a wide space moves to just after the colon.
  let start = valueRange.start;
  while (/\s/.test(text[start - 1] ?? "")) start--;
  const isInPlace = /^[ \t]+$/.test(text.slice(start, valueRange.start));
  // To YAML, a wide space after the closing quote would be more text.
  let end = valueRange.end;
  for (let at = end; /\s/.test(text[at] ?? ""); at++) if (!" \t\n".includes(text.charAt(at))) end = at + 1;
  return isInPlace ? { start: valueRange.start, end, text: spelled } : { start, end, text: ` ${spelled}` };
}

function shorten(spelling: string): string {
  return spelling.length > 160 ? `${spelling.slice(0, 150).replace(/[\ud800-\udbff]$/, "")}…"` : spelling;
}
