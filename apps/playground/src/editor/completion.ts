import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { type Suggestion, suggest } from "@cuecard/tools/language";
import { languageFacet } from "./language.ts";

function complete({ state, pos }: CompletionContext): CompletionResult | null {
  const found = suggest(state.doc.toString(), pos, state.facet(languageFacet));
  return found && { from: found.from, options: found.options.map(toCompletion) };
}

function toCompletion(suggestion: Suggestion): Completion {
  const { label, detail, info, boost, suffix = "", replaces = 0 } = suggestion;
  return {
    label,
    detail,
    info,
    boost,
    apply(view, picked, from, caret) {
      const to = Math.min(caret + replaces, view.state.doc.length);
      if (suggestion.snippet) {
        snippet(suggestion.snippet)(view, picked, from, to);
      } else {
        const insertion = insertCompletionText(view.state, label + suffix, from, to);
        view.dispatch({ ...insertion, annotations: pickedCompletion.of(picked) });
      }
    },
  };
}

export const completion: Extension = [
  autocompletion({
    override: [complete],
    icons: false,
    // A longer list turns pages. One that scrolled would be a region that the keyboard cannot focus.
    maxRenderedOptions: 10,
    activateOnCompletion: ({ label }) => label === "include",
  }),
  // With no list open this declines, so Tab moves on to the next control.
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
