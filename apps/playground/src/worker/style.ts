import { type Diagnostic, type Explanation, resolveStyle, type Span, systemText } from "@cuecard/core";
import { withSystemText } from "@cuecard/core/styles";
import { STYLE_PATH } from "./protocol.ts";

/** Puts a style's system text first, as `render --style` does, and moves the spans along behind it. */
export function withStyle(result: Explanation, name: string): Explanation {
  if (name === "") return result;
  const warnings: Diagnostic[] = [...result.warnings];
  const style = resolveStyle(name, { onWarning: (warning) => warnings.push(warning) });
  const styled = withSystemText({ ...result, warnings }, systemText({ style }));
  const shift = styled.text.length - result.text.length;
  const source = { file: STYLE_PATH, start: 0, end: 0, line: 1, column: 1 };
  const lead: Span = { kind: "generated", start: 0, end: shift, source, via: [], parent: null };
  const moved = result.spans.map((span) => ({
    ...span,
    start: span.start + shift,
    end: span.end + shift,
    parent: span.parent === null ? null : span.parent + 1,
  }));
  const varying = result.varying?.map((each) => ({ ...each, start: each.start + shift, end: each.end + shift }));
  return { ...result, ...styled, spans: [lead, ...moved], varying };
}
