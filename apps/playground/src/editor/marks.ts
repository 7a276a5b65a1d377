// What the page marks in a document: lit ranges, and diagnostics. Both may be older than the text.

import { type Action, type Diagnostic as Lint, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Diagnostic, Fix, Range } from "@cuecard/core";

const LIT = Decoration.mark({ class: "lit" });
const setLit = StateEffect.define<DecorationSet>();

export const litField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { changes, effects }) => effects.find((effect) => effect.is(setLit))?.value ?? lit.map(changes),
  provide: (field) => EditorView.outerDecorations.from(field),
});

export function clamp({ doc }: EditorState, { start, end }: Range): { from: number; to: number } {
  const from = Math.max(0, Math.min(start, doc.length));
  return { from, to: Math.max(from, Math.min(end, doc.length)) };
}

export function light(state: EditorState, ranges: readonly Range[]): TransactionSpec {
  const visible = ranges.map((range) => clamp(state, range)).filter(({ from, to }) => from < to);
  const marks = visible.map(({ from, to }) => LIT.range(from, to));
  return { effects: setLit.of(Decoration.set(marks, true)) };
}

export function underline(state: EditorState, diagnostics: readonly Diagnostic[]): TransactionSpec {
  const lints = diagnostics.flatMap((diagnostic): Lint[] => {
    const { start, end, severity, message, suggestion, fix = suggestion } = diagnostic;
    if (start === null) return [];
    const range = { start, end: end ?? start };
    const actions = fix ? [repair(fix, range)] : [];
    return [{ ...clamp(state, range), severity, message, actions, renderMessage: () => describe(diagnostic) }];
  });
  return setDiagnostics(state, lints);
}

function repair(fix: Fix, underlined: Range): Action {
  return {
    name: fix.text === "" ? "Remove" : `Change to ${fix.text}`,
    apply(view, from, to) {
      // The underline has followed the edits since. If one fell inside it, the repair no longer fits.
      if (to - from !== underlined.end - underlined.start) return;
      const shift = from - underlined.start;
      const range = clamp(view.state, { start: fix.start + shift, end: fix.end + shift });
      view.dispatch({ changes: { ...range, insert: fix.text }, userEvent: "input.fix" });
      view.focus();
    },
  };
}

function describe({ code, message, help }: Diagnostic): Node {
  const lines = document.createDocumentFragment();
  for (const [name, text] of Object.entries({ code, message, help })) {
    if (!text) continue;
    const line = lines.appendChild(document.createElement("div"));
    line.className = `cm-problem-${name}`;
    for (const [index, part] of text.split(/`([^`]+)`/).entries()) {
      line.append(index % 2 === 0 ? part : Object.assign(document.createElement("code"), { textContent: part }));
    }
  }
  return lines;
}
