import type { EditorState, Extension, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Diagnostic, Range } from "@cuecard/core";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { configure, createState, type Listeners, replaceText } from "./editor-state.ts";
import type { Language } from "./language.ts";
import { clamp, light, underline } from "./marks.ts";
import { revealRange } from "./reveal.ts";

export type { Language };

export interface EditorProps extends Listeners {
  /** The accessible name of the text box. */
  label: string;
  /** Undo history, selection and scroll position are kept for each id. */
  documentId: string;
  value: string;
  language: Language;
  diagnostics?: readonly Diagnostic[];
  lit?: readonly Range[];
  /** A new object selects that range, scrolls to it and takes the focus. */
  reveal?: Range | null;
  showSpace?: boolean;
  aids: Extension | null;
}

const NONE: readonly never[] = [];

export function Editor(props: EditorProps): ReactElement {
  const { label, documentId, value, language, diagnostics = NONE, lit = NONE, reveal, showSpace = false } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const shown = useRef<EditorProps>(null);
  const revealed = useRef<Range>(null);
  const [setAside] = useState(() => new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>());

  useLayoutEffect(() => {
    const view = new EditorView({ parent: host.current ?? undefined });
    editor.current = view;
    return () => {
      view.destroy();
      shown.current = null;
    };
  }, []);

  // Props are compared by content: marks that were set again would jump back to where they stood before the last keys.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const previous = shown.current;
    shown.current = props;
    const settings = { label, language, showSpace, aids: props.aids };
    const old = previous?.documentId === documentId ? previous : null;

    if (!old) {
      if (previous) setAside.set(previous.documentId, { state: view.state, scroll: view.scrollSnapshot() });
      const kept = setAside.get(documentId);
      view.setState(kept?.state ?? createState(value, settings, () => shown.current ?? props));
      view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0) });
    }
    if (old?.value !== value) view.dispatch(replaceText(view.state, value));
    if (
      !old ||
      old.aids !== props.aids ||
      !isSame([old.label, old.language, old.showSpace ?? false], [label, language, showSpace])
    ) {
      view.dispatch(configure(settings));
    }
    if (!old || !hasSameItems(old.diagnostics ?? NONE, diagnostics)) view.dispatch(underline(view.state, diagnostics));
    if (!old || !isSame(old.lit ?? NONE, lit)) view.dispatch(light(view.state, lit));
    if (reveal && reveal !== revealed.current) {
      revealed.current = reveal;
      view.dispatch(revealRange(clamp(view.state, reveal)));
      view.focus();
    }
  });

  return <div className="editor" ref={host} />;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function hasSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
