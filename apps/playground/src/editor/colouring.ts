import { type ChangeDesc, type EditorState, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { outlineOf } from "@cuecard/core/syntax";
import { countBefore } from "@cuecard/core/text";
import { declaredNames, type Highlight, highlight, highlightValues } from "@cuecard/tools/language";
import { languageFacet } from "./language.ts";

/** A longer text is scanned again only when typing pauses. */
const LONGEST_SCANNED_AT_ONCE = 30_000;
const PAUSE_MS = 200;

function scan(state: EditorState): Highlight[] {
  const language = state.facet(languageFacet);
  const text = state.doc.toString();
  if (language.kind === "values") return highlightValues(text);
  const { syntax, isPartial, argumentNames } = language;
  const declared = declaredNames(text, argumentNames, outlineOf(text, syntax).body.start);
  return highlight(text, syntax, { isPartial, declared });
}

class Colouring {
  decorations: DecorationSet;
  private readonly view: EditorView;
  private highlights: Highlight[];
  /** The edits since `highlights` were found. */
  private edits: ChangeDesc | null = null;
  private timer: number | undefined;

  constructor(view: EditorView) {
    this.view = view;
    this.highlights = scan(view.state);
    this.decorations = this.decorateViewport();
  }

  update({ docChanged, changes, state, startState }: ViewUpdate): void {
    if (docChanged || state.facet(languageFacet) !== startState.facet(languageFacet)) {
      window.clearTimeout(this.timer);
      if (state.doc.length <= LONGEST_SCANNED_AT_ONCE) {
        this.rescan();
      } else {
        this.edits = this.edits?.composeDesc(changes.desc) ?? changes.desc;
        this.timer = window.setTimeout(() => {
          this.rescan();
          this.view.dispatch({});
        }, PAUSE_MS);
      }
    }
    this.decorations = this.decorateViewport();
  }

  destroy(): void {
    window.clearTimeout(this.timer);
  }

  private rescan(): void {
    this.highlights = scan(this.view.state);
    this.edits = null;
  }

  private decorateViewport(): DecorationSet {
    const { highlights, edits } = this;
    const moved = (offset: number, side: 1 | -1): number => edits?.mapPos(offset, side) ?? offset;
    const builder = new RangeSetBuilder<Decoration>();
    let next = 0;
    for (const { from, to } of this.view.visibleRanges) {
      next = Math.max(
        next,
        countBefore(highlights, ({ end }) => moved(end, -1) <= from),
      );
      for (let found = highlights[next]; found && moved(found.start, 1) < to; found = highlights[++next]) {
        const [start, end] = [moved(found.start, 1), moved(found.end, -1)];
        if (start < end) builder.add(start, end, Decoration.mark({ class: `syntax-${found.kind}` }));
      }
    }
    return builder.finish();
  }
}

export const colouring = ViewPlugin.fromClass(Colouring, { decorations: (plugin) => plugin.decorations });
