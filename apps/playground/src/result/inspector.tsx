import type { Decision } from "@cuecard/core";
import { Children, type ReactElement, type ReactNode, useState } from "react";
import type { Session } from "../session/session.ts";
import type { Evaluation, View } from "../worker/protocol.ts";
import { BranchTrace } from "./branch-trace.tsx";
import { TokenCounts } from "./token-counts.tsx";

interface InspectorProps {
  session: Session;
  evaluation: Evaluation | null;
  isStale: boolean;
  onRevealDecision(decision: Decision): void;
  /** Controls at the far end of the row. */
  children: ReactNode;
}

/** The drawers under the result. At most one is open. */
export function Inspector({ session, evaluation, isStale, onRevealDecision, children }: InspectorProps): ReactElement {
  const [openName, setOpenName] = useState<string | null>(null);
  const views = evaluation?.renderings.map(({ view }) => view) ?? [];
  const drawers = [
    {
      name: "Branches",
      count: branchCounts(views),
      body: (
        <div className="columns" aria-busy={isStale}>
          {Children.toArray(views.map((view) => BranchTrace({ view, onReveal: onRevealDecision })))}
        </div>
      ),
    },
    { name: "Tokens", body: <TokenCounts session={session} names={evaluation?.argumentNames ?? []} /> },
  ];
  const open = drawers.find(({ name }) => name === openName);
  return (
    <div className="inspector">
      <div className="inspector-head">
        {drawers.map(({ name, count }) => (
          <button
            type="button"
            key={name}
            className="quiet disclosure"
            aria-expanded={name === openName}
            onClick={() => setOpenName(name === openName ? null : name)}
          >
            {name} {count && <span className="count">{count}</span>}
          </button>
        ))}
        {children}
      </div>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section className="sheet drawer" aria-label={open.name} tabIndex={0} key={open.name} ref={scrollTo}>
          {open.body}
        </section>
      )}
    </div>
  );
}

/** One number where the sides agree. A side that did not render has none. */
function branchCounts(views: readonly (View | null)[]): string | null {
  if (!views.some((view) => view?.decisionCount)) return null;
  return [...new Set(views.map((view) => view?.decisionCount.toLocaleString("en") ?? "–"))].join(" | ");
}

function scrollTo(drawer: HTMLElement | null): void {
  drawer?.scrollIntoView({ block: "nearest" });
}
