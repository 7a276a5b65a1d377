// The page selects a place to show it. The key that asked for that is often pressed twice, and must not erase the place.

import { Prec, StateField, type TransactionSpec } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

const REVEAL = "select.reveal";

export const revealedField = StateField.define<boolean>({
  create: () => false,
  update: (isRevealed, edit) =>
    edit.isUserEvent(REVEAL) || (isRevealed && !edit.docChanged && edit.newSelection.eq(edit.startState.selection)),
  provide: () => Prec.high(keymap.of(["Enter", "Space"].map((key) => ({ key, run: (view) => placeCaret(view) })))),
});

const placeCaret: Command = (view) => {
  const { from, empty } = view.state.selection.main;
  if (empty || !view.state.field(revealedField)) return false;
  view.dispatch({ selection: { anchor: from } });
  return true;
};

export function revealRange({ from, to }: { from: number; to: number }): TransactionSpec {
  return {
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
    userEvent: REVEAL,
  };
}
