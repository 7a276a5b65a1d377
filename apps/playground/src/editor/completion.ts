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
import { type Suggestion, type Suggestions, suggestKeys } from "@cuecard/tools/language";
import { completionKeys } from "./completion-keys.ts";
import { languageFacet } from "./language.ts";

/** How far before the caret a tag's braces are looked for. */
const REACH = 500;
const IN_TAG_OR_MARKER = /\{[{%](?!.*[%}]\})|\$\p{ID_Continue}*$/su;

async function suggest({ state, pos, explicit }: CompletionContext): Promise<Suggestions | null> {
  const language = state.facet(languageFacet);
  if (language.kind === "values") return suggestKeys(state.doc.toString(), pos, language.argumentNames);
  // Most keystrokes are prose, and should not cost a compile.
  if (!explicit && !IN_TAG_OR_MARKER.test(state.sliceDoc(Math.max(0, pos - REACH), pos))) return null;
  const { suggestInTemplate } = await import("./completion-service.ts");
  return suggestInTemplate(state.doc.toString(), pos, language);
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const language = state.facet(languageFacet);
  const found = await suggest(context);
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
    activateOnCompletion: ({ label }) => ["include", "extends", ">"].includes(label),
  }),
  completionKeys,
];
