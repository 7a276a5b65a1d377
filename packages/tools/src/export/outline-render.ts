// The outline of a `plain`, `rich` or `harn` template: a traced render, whose spans say where the arguments stand.

import { CuecardError, compile, type Explanation, type Llm, type Span, type Template } from "@cuecard/core";
import { compileDataOf, filesOf, isLeaf, programOf } from "@cuecard/core/analysis";
import { diagnosticAt, diagnosticFor, placeOf, quote } from "@cuecard/core/diagnostics";
import { hasLogic } from "@cuecard/core/syntax";
import type { Source } from "@cuecard/core/text";
import { findArgumentLogic } from "./argument-logic.ts";
import { warning } from "./catalogue.ts";
import { atDeclaration, type Locate, type Outline, type Part } from "./outline.ts";
import { RequestTags } from "./request-tags.ts";

/** Any text would do, since only its span is read. */
const STAND_IN = "x";

export function outlineRender(template: Template, llm: Llm | undefined): Outline {
  const render = explain(template, llm);
  const files = new Map(filesOf(programOf(template)).map((file) => [file.file, file]));
  const sourceOf = (file: string): Source => files.get(file) ?? { file, text: "" };
  const tagOf = ({ source }: Span): string => sourceOf(source.file).text.slice(source.start, source.end);
  // `${public.a}` and `{{public.a}}` give the same `argument`, so the tag decides.
  const nameOf = (span: Span): string | undefined => (tagOf(span).startsWith("{{") ? span.argument : undefined);
  const locatorOf =
    ({ kind, source, via }: Span): Locate =>
    (problem, offset = 0, length = source.end) => {
      const start = source.start + offset;
      const range = kind === "text" ? { start, end: Math.min(start + length, source.end) } : source;
      return diagnosticAt(
        problem,
        sourceOf(source.file),
        range,
        via.map((tag) => placeOf(sourceOf(tag.file), tag)),
      );
    };

  const leaves = render.spans.filter(isLeaf);
  const printed = new Set(leaves.map(nameOf));
  const inputs = template.arguments
    .filter(({ name }) => printed.has(name))
    .map((argument, position) => ({ ...argument, position }));
  const tags = new RequestTags(template);
  const parts = leaves.flatMap((span): Part | Part[] => {
    const locate = locatorOf(span);
    const input = span.kind === "value" && inputs.find(({ name }) => name === nameOf(span));
    if (input) return { kind: "input", input, text: tagOf(span), locate };
    if (span.kind === "value" && tagOf(span) === "$ARGUMENTS") return { kind: "freeText", text: tagOf(span), locate };
    return tags.shellParts(span, locate) ?? { kind: "text", text: render.text.slice(span.start, span.end), locate };
  });

  const diagnostics = render.warnings.filter(({ code }) => code !== "argument_unused");
  diagnostics.push(...tags.losses(render, locatorOf));
  for (const { name } of programOf(template).declared.filter(({ name }) => !printed.has(name))) {
    const problem = warning("export_dropped", `the argument ${quote(name)} is never printed, so it is left out`);
    diagnostics.push(atDeclaration(problem, template, name));
  }
  if (render.messages.length > 1 || render.messages.some(({ role }) => role !== "user")) {
    const problem = warning(
      "export_differs",
      "the roles are lost: the messages become one text, with a blank line between them",
    );
    const separator = leaves.find((span) => /^\{\{-?\s*role\s/.test(tagOf(span)));
    diagnostics.push(separator ? locatorOf(separator)(problem) : diagnosticFor(problem, template.path));
  }
  if (render.outputSchema !== null) {
    diagnostics.push(diagnosticFor(warning("export_dropped", "the output schema is left out"), template.path));
  }
  return { template, parts, inputs, diagnostics };
}

function explain(template: Template, llm: Llm | undefined): Explanation {
  const { text, options } = compileDataOf(template);
  const names = [...template.arguments.map(({ name }) => name), ""];
  const refuseLogic = (render: Explanation | null): void => {
    const logic = hasLogic(template.syntax) ? findArgumentLogic(template, render) : [];
    if (logic.length > 0) throw new CuecardError(logic);
  };
  let render: Explanation;
  try {
    // Without the declarations, whose types and choices would refuse the stand-in.
    render = compile(text, { ...options, arguments: undefined }).explain(
      names.map((name) => [name, STAND_IN]),
      { llm },
    );
  } catch (thrown) {
    refuseLogic(null);
    throw thrown;
  }
  refuseLogic(render);
  return render;
}
