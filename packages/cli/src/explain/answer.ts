import { type Explanation, formatDiagnostics, type Range, type Span, type Template } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { diagnosticAt, quote } from "@cuecard/core/diagnostics";
import type { Source } from "@cuecard/core/text";
import { readsOf } from "../input/contents.ts";
import type { Paint } from "../output/streams.ts";
import { visible } from "./look.ts";
import type { Answer } from "./place.ts";

const PROMPT = "the prompt";

/** One place in the prompt, then the source that made it, then each block and include around that, innermost first. */
export function formatAnswer(answer: Answer, { text, spans }: Explanation, template: Template, paint: Paint): string {
  const { offset, span } = answer;
  const texts = textsOf(template);
  const step = (title: string, { source }: Span, range: Range = source): string => {
    const found = texts.get(source.file);
    const frame =
      found === undefined
        ? ` --> ${visible(source.file)}:${source.line}:${source.column}`
        : drawFrame({ file: source.file, text: found }, range, paint);
    return `${paint("strong", visible(title))}\n${frame}`;
  };
  const inSource = span.source.start + offset - span.start;
  return [
    `${paint("strong", "This character")}\n${drawFrame({ file: PROMPT, text }, { start: offset, end: offset }, paint)}`,
    step(describe(span, spans), span, span.kind === "text" ? { start: inSource, end: inSource } : span.source),
    ...span.containers.toReversed().map((container) => step(describe(container, spans), container)),
  ].join("\n\n");
}

function describe(span: Span, spans: readonly Span[]): string {
  switch (span.kind) {
    case "text":
      return "is template text";
    case "value":
      return span.argument === undefined ? "is printed by this tag" : `comes from the argument ${quote(span.argument)}`;
    case "generated":
      return "is layout that this tag adds";
    case "if":
      return "inside this branch";
    case "include":
      return "included from here";
    case "section":
      return `inside the section ${quote(span.name ?? "")}`;
    case "iteration": {
      const turns = spans.filter(
        ({ kind, parent, source }) =>
          kind === span.kind && parent === span.parent && source.start === span.source.start,
      );
      return `inside this loop, in part ${turns.indexOf(span) + 1} of the ${turns.length} that it printed`;
    }
  }
}

/** A diagnostic's code frame, less its headline. */
function drawFrame(source: Source, range: Range, paint: Paint): string {
  const marked = diagnosticAt({ code: "", severity: "warning", message: "", help: null }, source, range);
  const drawn = formatDiagnostics([marked], { paint });
  return drawn.slice(drawn.indexOf("\n") + 1);
}

/** The texts that the template was loaded with, by the names that spans give them. */
function textsOf(template: Template): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { path, stored } of readsOf(template)) if (typeof stored === "string") texts.set(path, stored);
  return texts.set(template.path, compileDataOf(template).text);
}
