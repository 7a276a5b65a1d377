import { defaultKeymap, history, historyKeymap, insertNewline, isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import {
  Annotation,
  type ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView, highlightSpecialChars, highlightWhitespace, keymap, lineNumbers } from "@codemirror/view";
import { toCleanText } from "@cuecard/core/text";
import { type Language, languageFacet } from "./language.ts";
import { litField } from "./marks.ts";
import { revealedField } from "./reveal.ts";
import { theme } from "./theme.ts";

export interface Settings {
  label: string;
  language: Language;
  showSpace: boolean;
  /** Colours and completion, once they are loaded. */
  aids: Extension | null;
}

export interface Listeners {
  /** `isRewritten`: one edit took away most of the text, as pasting over it does. */
  onChange: (value: string, isRewritten: boolean) => void;
  onPoint?: (offset: number | null, by: "pointer" | "caret") => void;
  onDropFiles?: (files: File[]) => void;
}

const settingsSlot = new Compartment();
const fromPage = Annotation.define<true>();

/** The document is the text as core reads it, with no byte-order mark and LF line ends, so their offsets agree. */
export function createState(text: string, settings: Settings, listeners: () => Listeners): EditorState {
  return EditorState.create({
    doc: toCleanText(text),
    extensions: [
      settingsSlot.of(extensionsFor(settings)),
      history(),
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.clipboardInputFilter.of(toCleanText),
      revealedField,
      // Indenting a new line would change what a prompt says, and what YAML means.
      keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      litField,
      theme,
      reportTo(listeners),
    ],
  });
}

export function configure(settings: Settings): TransactionSpec {
  return { effects: settingsSlot.reconfigure(extensionsFor(settings)) };
}

/** One undoable edit of only the part that differs, so that the caret and the scroll position stay. */
export function replaceText(state: EditorState, value: string): TransactionSpec {
  const old = state.doc.toString();
  const text = toCleanText(value);
  if (text === old) return {};
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: [fromPage.of(true), isolateHistory.of("full")],
  };
}

function extensionsFor({ label, language, showSpace, aids }: Settings): Extension {
  return [
    aids ?? [],
    languageFacet.of(language),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    showSpace ? [highlightWhitespace(), EditorView.contentAttributes.of({ class: "cm-shows-space" })] : [],
  ];
}

function reportTo(listeners: () => Listeners): Extension {
  let pointed: number | null = null;
  const point = (offset: number | null): void => {
    if (offset !== pointed) listeners().onPoint?.(offset, "pointer");
    pointed = offset;
  };
  return [
    EditorView.updateListener.of(({ view, state, transactions, changes, docChanged, selectionSet, focusChanged }) => {
      const { onChange, onPoint } = listeners();
      if (docChanged && !transactions.some((edit) => edit.annotation(fromPage))) {
        onChange(state.doc.toString(), removesMost(changes));
      }
      if (focusChanged || (selectionSet && view.hasFocus)) {
        onPoint?.(view.hasFocus ? state.selection.main.from : null, "caret");
      }
    }),
    EditorView.domEventHandlers({
      // A script or an assistive tool may focus and select in one go. CodeMirror hears of the selection only later, and would
      // by then have put its own back.
      focus: () => queueMicrotask(() => document.dispatchEvent(new Event("selectionchange"))),
      mousemove: (event, view) => point(characterAt(view, event)),
      mouseleave: () => point(null),
      drop({ dataTransfer }) {
        const files = [...(dataTransfer?.files ?? [])];
        if (files.length > 0) listeners().onDropFiles?.(files);
        return files.length > 0;
      },
    }),
  ];
}

function removesMost(changes: ChangeSet): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => {
    kept += length;
  });
  return kept <= changes.length / 4;
}

/** The character under the pointer. `posAtCoords` gives the nearest gap between two, even from far beyond a line's end. */
function characterAt(view: EditorView, { clientX: x, clientY: y }: MouseEvent): number | null {
  const gap = view.posAtCoords({ x, y });
  if (gap === null) return null;
  const slack = view.defaultLineHeight / 4;
  const isUnder = (offset: number): boolean => {
    const box = offset >= 0 && view.coordsForChar(offset);
    return !!box && x >= box.left && x <= box.right && y >= box.top - slack && y <= box.bottom + slack;
  };
  return [gap, gap - 1].find(isUnder) ?? null;
}
