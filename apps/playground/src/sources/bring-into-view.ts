import { EditorView } from "@codemirror/view";

/** Text that is out of sight has only an estimated place, which improves once it is drawn. */
const ATTEMPTS = 4;

/** Scrolls the editor inside `frame`, and nothing around it, if an offset is out of sight. */
export function bringIntoView(frame: HTMLElement, offset: number, attempts = ATTEMPTS): void {
  const view = EditorView.findFromDOM(frame);
  if (!view || attempts === 0) return;
  const top = topOf(view, Math.min(offset, view.state.doc.length));
  const sight = view.scrollDOM.getBoundingClientRect();
  if (top >= sight.top && top + view.defaultLineHeight <= sight.bottom) return;
  view.scrollDOM.scrollTop += top - sight.top - sight.height / 3;
  requestAnimationFrame(() => bringIntoView(frame, offset, attempts - 1));
}

/** A wrapped paragraph is one line, and can be taller than the editor. */
function topOf(view: EditorView, offset: number): number {
  const { top, height, from, length } = view.lineBlockAt(offset);
  return view.coordsAtPos(offset)?.top ?? view.documentTop + top + (height * (offset - from)) / (length + 1);
}
