import { showControls } from "@cuecard/core/text";
import { Children, type ReactNode } from "react";

/** A message of core's, with what it quotes in backticks set as code. */
export function Prose({ text }: { text: string }): ReactNode {
  const parts = showControls(text).split(/`([^`]+)`/);
  return Children.map(parts, (part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}
