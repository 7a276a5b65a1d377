import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import type { Section } from "../program/instructions.ts";
import { linkScopeBody } from "./assignments.ts";
import { linkExpression } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { MODEL_NAME } from "./names.ts";
import { asNumber } from "./numeral.ts";
import { areEqual } from "./operations.ts";
import { argumentOf, need, type Outcome } from "./outcome.ts";
import { Output } from "./output.ts";
import { toJson } from "./printing.ts";
import type { Render, Step } from "./render.ts";
import { attachmentOf, layOutSection } from "./section-layout.ts";
import { withoutNumerals } from "./without-numerals.ts";

export function linkSection(tag: Section, linker: Linker): Step {
  const body = linkScopeBody(tag.body, tag, linker);
  const modelSlot = linker.slotOf(MODEL_NAME);
  const attachment = attachmentOf(tag.name);
  const declaredSchema = attachment?.argument === "schema" && linker.setting.program.request?.outputSchema;
  const bindings = tag.bindings.map(({ name, value }) => ({ name, evaluate: linkExpression(value, tag, linker) }));

  const section: Step = (render) => {
    let attached: Outcome | undefined;
    for (const { name, evaluate } of bindings) {
      const outcome = need(render, tag, evaluate);
      if (name === attachment?.argument) attached = outcome;
    }
    const model = render.scope[modelSlot];
    const layout = layOutSection(tag.name, model ? model.value : render.inputs.valueOf(MODEL_NAME), render.policy);

    render.writeGenerated(layout.open, tag);
    const hasBody = writeTrimmed(render, body, layout.isHidden);
    if (!hasBody && layout.whenEmpty) render.writeGenerated(layout.whenEmpty, tag);
    if (attachment && attached && !attached.miss) {
      // Even a schema that is handed over must be one that JSON can hold.
      const json = toJson(attached.value, true, render);
      if (declaredSchema && !areEqual(attached.value, declaredSchema, render)) render.fail(tag, conflictingSchemas);
      if (layout.isHidden) {
        render.outputSchema = withoutNumerals(attached.value, asNumber);
      } else {
        render.writeGenerated((hasBody ? "\n\n" : "") + attachment.lead, tag);
        render.writeValue(json, tag, argumentOf(attached));
      }
    }
    render.trace?.decide("section", render.frame, tag, layout.branch, tag.name);
    render.writeGenerated(layout.close, tag);
  };
  return (render) => render.within("section", tag, section, tag.name);
}

function conflictingSchemas(): Problem {
  const message = "this section's schema differs from `output.schema` in the front matter";
  return error("output_conflict", message, "remove one of them");
}

/** Runs the body into an output of its own, so that trimming never copies what came before. Says whether any is left. */
function writeTrimmed(render: Render, body: Step, isHidden: boolean): boolean {
  const { output: outer, trace } = render;
  const position = trace?.position ?? 0;
  const inner = new Output(outer.room - outer.text.length, null, outer.site);
  render.output = inner;
  body(render);
  render.output = outer;

  const kept = isHidden ? { start: 0, end: 0 } : inner.trimmed();
  trace?.trim(position, inner.text.length, kept);
  outer.appendFrom(inner, kept);
  return kept.start < kept.end || inner.hasMedia;
}
