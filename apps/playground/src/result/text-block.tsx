import { Children, memo, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { View } from "../worker/protocol.ts";
import type { Part } from "./blocks.ts";
import { tintOf } from "./tints.ts";

interface TextBlockProps {
  view: View;
  parts: Part[];
  names: readonly string[];
  /** The starts of the lit leaves; undefined when none of them is in this block. */
  lit: ReadonlySet<number> | undefined;
  showSpace: boolean;
  /** Where the end of the fixed prefix is to be marked. */
  prefixEnd: number | null;
}

const SPACE = /( +|[\t\n\r\u00a0\u200b\ufeff])/;
const SPACE_CLASSES: Record<string, string> = { " ": "space", "\t": "tab", "\n": "line-end" };

export const TextBlock = memo(function TextBlock(props: TextBlockProps): ReactElement {
  const { view, parts, names, lit, showSpace, prefixEnd } = props;
  const block = useRef<HTMLSpanElement>(null);
  const [isInSight, setIsInSight] = useState(false);
  // Marks take an element for each word, which is too many for the whole of a long result.
  useEffect(() => {
    if (!showSpace || !block.current) return;
    const observer = new IntersectionObserver((entries) => setIsInSight(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(block.current);
    return () => observer.disconnect();
  }, [showSpace]);

  return (
    <span className="block" ref={block}>
      {parts.map(({ start, text, span }, position) => {
        const leaf = span === null ? undefined : view.spans[span];
        const argument = leaf?.argument;
        const kind = argument === undefined ? leaf?.kind : "tint";
        return (
          <span
            key={position}
            className={leaf && lit?.has(leaf.start) ? `${kind} lit` : kind}
            style={argument === undefined ? undefined : tintOf(argument, names)}
            data-span={span}
            data-prefix={prefixEnd === null ? undefined : placeInPrefix(start, start + text.length, prefixEnd)}
            data-argument={argument}
          >
            {showSpace && isInSight ? withMarks(text) : text}
          </span>
        );
      })}
    </span>
  );
});

function placeInPrefix(start: number, end: number, prefixEnd: number): "inside" | "next" | undefined {
  return end <= prefixEnd ? "inside" : start <= prefixEnd ? "next" : undefined;
}

/** The style sheet draws the marks, so that selected text copies as it is. */
function withMarks(text: string): ReactNode {
  return Children.map(text.split(SPACE), (piece, index) =>
    index % 2 === 0 ? piece : <span className={SPACE_CLASSES[piece.charAt(0)] ?? "odd-space"}>{piece}</span>,
  );
}
