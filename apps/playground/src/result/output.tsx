import type { Range, Span } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";
import { type KeyboardEvent, type ReactElement, type SyntheticEvent, useEffect, useMemo, useRef } from "react";
import type { FileRange, Lighting, OutputPoint } from "../state/pointing.ts";
import type { View } from "../worker/protocol.ts";
import { blocksOf } from "./blocks.ts";
import { TextBlock } from "./text-block.tsx";

export interface OutputProps {
  view: View;
  asMessages: boolean;
  names: readonly string[];
  lighting: Lighting;
  showSpace: boolean;
  showsPrefix: boolean;
  onPoint(point: OutputPoint | null): void;
  onReveal(range: FileRange): void;
}

const LONG_TEXT = 20_000;

/** A render as text or as messages, in which the pointer and the arrow keys pick a leaf. */
export function Output(props: OutputProps): ReactElement {
  const { view, asMessages, lighting, onPoint, onReveal } = props;
  const element = useRef<HTMLDivElement>(null);
  const cursor = useRef(-1);
  const ranges = useMemo(
    () => (asMessages ? view.messages : [{ start: 0, end: view.text.length }]),
    [view, asMessages],
  );

  useEffect(() => {
    if (lighting.starts.has(view) && element.current) scrollToLit(element.current);
  }, [lighting, view]);

  const leafAt = ({ target }: SyntheticEvent): Span | undefined =>
    view.spans[Number((target as Element).closest("[data-span]")?.getAttribute("data-span") ?? -1)];
  const hover = (event: SyntheticEvent): void => {
    const leaf = leafAt(event);
    onPoint(leaf ? { view, leaf, by: "pointer" } : null);
  };
  const click = (event: SyntheticEvent): void => {
    const leaf = leafAt(event);
    if (leaf && getSelection()?.isCollapsed !== false) onReveal(leaf.source);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const leaves = view.spans.filter((span) => isLeaf(span) && view.text.slice(span.start, span.end).trim() !== "");
    const at = cursor.current;
    const moves = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: Infinity };
    const next = ({ ...moves, Enter: at } as Record<string, number>)[event.key];
    if (event.key === "Escape") onPoint(null);
    if (next === undefined) return;
    cursor.current = Math.max(0, Math.min(next, leaves.length - 1));
    const leaf = leaves[cursor.current];
    if (!leaf) return;
    event.preventDefault();
    if (event.key === "Enter") onReveal(leaf.source);
    else onPoint({ view, leaf, by: "caret" });
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      ref={element}
      className={view.text.length > LONG_TEXT ? "output long" : "output"}
      role="group"
      aria-label="Rendered prompt. The arrow keys step through its parts, and Enter goes to the source."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the arrow keys
      tabIndex={0}
      onPointerMove={hover}
      onPointerLeave={() => onPoint(null)}
      onBlur={() => onPoint(null)}
      onClick={click}
      onKeyDown={press}
    >
      <CutNote view={view} asMessages={asMessages} />
      {ranges.map((range, index) => {
        const role = asMessages ? view.messages[index]?.role : undefined;
        return (
          <div key={index} className={role && `message ${role}`}>
            {role && <h3>{role}</h3>}
            <Passage {...props} range={range} />
          </div>
        );
      })}
    </div>
  );
}

function Passage(props: OutputProps & { range: Range }): ReactElement {
  const { view, range, names, lighting, showSpace } = props;
  const prefixEnd = props.showsPrefix ? markedPrefixEnd(props) : null;
  const blocks = useMemo(() => blocksOf(view, range), [view, range]);
  const lit = lighting.starts.get(view);
  return (
    <pre>
      {blocks.map((parts, index) => (
        <TextBlock
          key={index}
          view={view}
          parts={parts}
          names={names}
          lit={parts.some(({ span }) => lit?.has(view.spans[span ?? -1]?.start ?? -1)) ? lit : undefined}
          showSpace={showSpace}
          prefixEnd={prefixEnd}
        />
      ))}
    </pre>
  );
}

/** The gap between two messages is not drawn, so an end that falls there is marked after it. */
function markedPrefixEnd({ view: { prefixEnd, messages }, asMessages }: OutputProps): number | null {
  if (prefixEnd === null || !asMessages) return prefixEnd;
  return Math.max(prefixEnd, messages.find(({ end }) => end > prefixEnd)?.start ?? prefixEnd);
}

function CutNote({ view, asMessages }: Pick<OutputProps, "view" | "asMessages">): ReactElement | null {
  const { text, length, tracedLength, messages, messageCount } = view;
  const count = (number: number): string => number.toLocaleString("en");
  const notes = [
    text.length < length && `Showing the first ${count(text.length)} of ${count(length)} characters.`,
    asMessages && messages.length < messageCount && `Showing ${messages.length} of ${count(messageCount)} messages.`,
    (text.length < length || (asMessages && messages.length < messageCount)) && "Copy gives the whole.",
    tracedLength < text.length && `Tints and pointing stop after ${count(tracedLength)} characters.`,
  ].filter(Boolean);
  return notes.length === 0 ? null : <p className="cut-note">{notes.join(" ")}</p>;
}

/** `scrollIntoView` would move the page too, and take the editor out of sight on a phone. */
function scrollToLit(output: HTMLElement): void {
  const frame = output.getBoundingClientRect();
  const boxes = [...output.querySelectorAll(".lit")].map((lit) => lit.getBoundingClientRect());
  const [first] = boxes;
  // What the pointer rests on must not move away from under it.
  const margin = output.matches(":hover") && !output.matches(":focus-visible") ? 0 : 16;
  if (!first || boxes.some(({ top, bottom }) => bottom > frame.top + margin && top < frame.bottom - margin)) return;
  output.scrollTop += first.top - frame.top - frame.height / 3;
}
