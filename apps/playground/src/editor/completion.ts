import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type Suggestion, suggest } from "@cuecard/tools/language";
import { completionKeys } from "./completion-keys.ts";
import { languageFacet } from "./language.ts";

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const language = state.facet(languageFacet);
  const found = suggest(state.doc.toString(), pos, language);
  if (!found) return null;
  // An open list takes the arrow keys, so it stays shut before a key is begun and after a word is whole.
  const typed = state.sliceDoc(found.from, pos);
  const isWhole = found.options.some(({ label, suffix, snippet }) => label === typed && !suffix && !snippet);
  if (!explicit && (isWhole || (language.kind === "values" && typed === ""))) return null;
  return { from: found.from, options: found.options.map(toCompletion) };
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
    defaultKeymap: false,
    // A longer list turns pages. One that scrolled would be a region that the keyboard cannot focus.
    maxRenderedOptions: 10,
    activateOnCompletion: ({ label }) => label === "include",
  }),
  completionKeys,
];
