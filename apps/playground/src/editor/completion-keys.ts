// The list opens by itself, so Enter, which is also typed as text, takes from it only once the user has turned to it.

import {
  acceptCompletion,
  closeCompletion,
  completionStatus,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

const isChoosing = new WeakSet<EditorView>();

function choosing(command: Command): Command {
  return (view) => {
    const isHandled = command(view);
    if (isHandled) isChoosing.add(view);
    return isHandled;
  };
}

export const completionKeys: Extension = [
  Prec.highest(
    keymap.of([
      { key: "Ctrl-Space", run: choosing(startCompletion) },
      { mac: "Alt-i", run: choosing(startCompletion) },
      { key: "ArrowDown", run: choosing(moveCompletionSelection(true)) },
      { key: "ArrowUp", run: choosing(moveCompletionSelection(false)) },
      { key: "PageDown", run: choosing(moveCompletionSelection(true, "page")) },
      { key: "PageUp", run: choosing(moveCompletionSelection(false, "page")) },
      { key: "Escape", run: closeCompletion },
      { key: "Enter", run: (view) => isChoosing.has(view) && acceptCompletion(view) },
    ]),
  ),
  // With no list open this declines, so Tab moves on to the next control.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
  EditorView.updateListener.of(({ view, state, changes }) => {
    if (completionStatus(state) === null) isChoosing.delete(view);
    // Letters narrow the list. Anything else ends the word that it was opened for.
    changes.iterChanges((_fromA, _toA, _fromB, _toB, typed) => {
      if (/\P{ID_Continue}/u.test(typed.toString())) isChoosing.delete(view);
    });
  }),
];
