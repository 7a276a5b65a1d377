// The error for a prompt that no cuts make fit. It names the largest parts, since one of them must give.

import { CuecardError } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { cached } from "../source/cached.ts";
import { diagnosticIn } from "./frame.ts";
import { addPart, type Load, type Meter, type Rendered } from "./meter.ts";
import { MESSAGE_GAP, textOfMessages, textOfPart } from "./parts.ts";
import { isLeaf } from "./results.ts";

const MOST_NAMED = 4;

/** `smallest` has every cut made. Its parts are named only if it is an explanation. */
export function overBudget(smallest: Rendered, size: number, meter: Meter): CuecardError {
  const { render } = smallest;
  const sizes: [string, number][] = [
    ...[...loadsByArgument(smallest)].map(([argument, load]): [string, number] => [
      argument === null ? "the template's own text" : quote(argument),
      meter.sizeOfLoad(load),
    ]),
    ["the tools", meter.sizeOfTools(render)],
    ["the output schema", meter.sizeOfSchema(render)],
  ];
  const largest = sizes
    .filter(([, tokens]) => tokens > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_NAMED)
    .map(([name, tokens]) => `${name} (${figure(tokens)})`);
  const hasCuts = Boolean(render.cuts?.made.length);
  const message =
    `the prompt has ${figure(size)} tokens${hasCuts ? " after every cut" : ""}, and its budget is ${figure(meter.budget.tokens)}` +
    (render.trace ? `; the largest parts are ${largest.join(", ")}` : "");
  const help = "raise the budget, or let a large part go with a priority, as in {{ clip log priority=1 }}";
  return new CuecardError([diagnosticIn(render.setting.rootFrame, error("budget_exceeded", message, help))]);
}

function loadsByArgument({ render, messages }: Rendered): Map<string | null, Load> {
  const loads = new Map<string | null, Load>();
  const loadOf = (argument: string | null): Load => cached(loads, argument, () => ({ text: "", files: 0 }));
  // A part that is no text has a label in the explanation, which the model never sees.
  const labelStarts = new Set<number>();
  let offset = 0;
  for (const { parts } of messages) {
    for (const part of parts) {
      if (part.type === "file" || part.type === "foreign") {
        labelStarts.add(offset);
        addPart(loadOf(part.argument), part);
      }
      offset += textOfPart(part).length;
    }
    offset += MESSAGE_GAP.length;
  }
  const text = textOfMessages(messages);
  for (const span of render.trace?.toSpans() ?? []) {
    if (isLeaf(span) && !labelStarts.has(span.start))
      loadOf(span.argument ?? null).text += text.slice(span.start, span.end);
  }
  return loads;
}

function figure(count: number): string {
  return Math.ceil(count).toLocaleString("en");
}
