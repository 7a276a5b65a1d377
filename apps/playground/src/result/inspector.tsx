import type { Decision } from "@cuecard/core";
import { Children, type ReactElement, type ReactNode } from "react";
import type { Session } from "../session/session.ts";
import { rangeOfDecision } from "../state/places.ts";
import type { FileRange } from "../state/pointing.ts";
import type { Evaluation, View } from "../worker/protocol.ts";
import { BranchTrace } from "./branch-trace.tsx";
import { TokenCounts } from "./token-counts.tsx";

export type Drawer = "Branches" | "Tokens";

interface InspectorProps {
  session: Session;
  evaluation: Evaluation | null;
  isStale: boolean;
  openName: Drawer | null;
  onOpen(name: Drawer | null): void;
  onReveal(range: FileRange): void;
  /** Controls at the far end of the row. */
  children: ReactNode;
}

/** The drawers under the result. At most one is open. */
export function Inspector(props: InspectorProps): ReactElement {
  const { session, evaluation, isStale, openName, onOpen, onReveal, children } = props;
  const onRevealDecision = (decision: Decision): void => onReveal(rangeOfDecision(session, decision));
  const views = evaluation?.renderings.map(({ view }) => view) ?? [];
  const drawers: { name: Drawer; count?: string | null; body: ReactElement }[] = [
    {
      name: "Branches",
      count: branchCounts(views),
      body: (
        <div className="columns" aria-busy={isStale}>
          {Children.toArray(views.map((view) => BranchTrace({ view, onReveal: onRevealDecision })))}
        </div>
      ),
    },
    {
      name: "Tokens",
      body: <TokenCounts session={session} names={evaluation?.argumentNames ?? []} onReveal={onReveal} />,
    },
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
            onClick={() => onOpen(name === openName ? null : name)}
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
