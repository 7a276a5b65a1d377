import type { Decision } from "@cuecard/core";
import { positionOf } from "@cuecard/core/diagnostics";
import { Children, type ReactElement } from "react";
import type { View } from "../worker/protocol.ts";

interface BranchTraceProps {
  view: View | null;
  onReveal(decision: Decision): void;
}

export function BranchTrace({ view, onReveal }: BranchTraceProps): ReactElement {
  if (!view) return <p className="hint">The trace follows once it renders.</p>;
  const { decisions, decisionCount } = view;
  if (decisionCount === 0) return <p className="hint">No condition or section was traced in this render.</p>;
  const row = (decision: Decision): ReactElement => (
    <li>
      <button type="button" onClick={() => onReveal(decision)}>
        <b>{decision.branch}</b> <span className="condition">{describe(decision)}</span>{" "}
        <span className="place">{positionOf(decision)}</span>
      </button>
    </li>
  );
  return (
    <div>
      <ol className="trace">{Children.toArray(decisions.map(row))}</ol>
      {decisions.length < decisionCount && (
        <p className="hint">
          Showing the first {decisions.length} of {decisionCount.toLocaleString("en")} decisions.
        </p>
      )}
    </div>
  );
}

function describe({ kind, label }: Decision): string {
  return kind === "section" ? `section "${label}"` : (label ?? "no condition held");
}
