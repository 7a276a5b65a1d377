import { Children, type ReactElement, useMemo, useState } from "react";
import type { Session } from "../session/session.ts";
import { Prose } from "../shell/prose.tsx";
import type { FileRange } from "../state/pointing.ts";
import { useAnswer } from "../state/use-answer.ts";
import type { Cut, Rendering } from "../worker/protocol.ts";

interface BudgetBarProps {
  session: Session;
  renderings: readonly Rendering[];
  onChange(budget: number | undefined): void;
  onReveal(range: FileRange): void;
}

export function BudgetBar({ session, renderings, onChange, onReveal }: BudgetBarProps): ReactElement {
  const [isWanted, setIsWanted] = useState(false);
  const isOn = isWanted || session.budget !== undefined;
  const toggle = (): void => {
    setIsWanted(!isOn);
    if (isOn) onChange(undefined);
  };
  const change = (budget: number | undefined): void => {
    setIsWanted(true);
    onChange(budget);
  };
  const link = ({ what, place }: Cut): ReactElement => (
    <li>
      <button type="button" onClick={() => onReveal(place)}>
        <span>
          <Prose text={what} />
        </span>{" "}
        <span className="place">
          {place.file}:{place.line}
        </span>
      </button>
    </li>
  );
  const column = ({ view, cuts }: Rendering): ReactElement => (
    <div className="cuts">
      <span className="hint">{view && (cuts.length === 0 ? "Nothing is cut." : "Cut")}</span>
      {cuts.length > 0 && <ol aria-label="Cuts">{Children.toArray(cuts.map(link))}</ol>}
    </div>
  );
  return (
    <section className="budget" aria-label="Budget">
      <div className="budget-row">
        <label className="field">
          <input type="checkbox" checked={isOn} onChange={toggle} />
          Budget
        </label>
        {isOn ? (
          <Slider session={session} onChange={change} />
        ) : (
          <span className="hint">See what goes when this prompt must be shorter.</span>
        )}
      </div>
      {isOn && <div className="columns">{Children.toArray(renderings.map(column))}</div>}
    </section>
  );
}

/** Mounting this loads the tokenizer. */
function Slider({ session, onChange }: Pick<BudgetBarProps, "session" | "onChange">): ReactElement {
  const { template, partials, values, syntax, model, compare, path, project, budget } = session;
  // Without the budget, so that a move of the slider does not count the whole prompt again.
  const uncut = useMemo(
    () => ({ template, partials, values, syntax, model, compare, path, project, style: "" }),
    [template, partials, values, syntax, model, compare, path, project],
  );
  const { answer: size, isStale, problem } = useAnswer("size", uncut);
  if (problem) return <span className="hint">Could not count: {problem}</span>;
  const whole = size ?? budget ?? 0;
  const set = (typed: string): void => onChange(typed === "" ? undefined : Math.max(1, Math.round(Number(typed))));
  return (
    <>
      <input
        type="range"
        aria-label="Budget in tokens"
        min={1}
        max={Math.max(whole, 1)}
        value={budget ?? whole}
        disabled={size === null}
        onChange={({ target }) => set(target.value)}
      />
      <input
        type="number"
        aria-label="Exact budget"
        min={1}
        value={budget ?? ""}
        placeholder={size === null ? "" : String(size)}
        onChange={({ target }) => set(target.value)}
      />
      <span className="hint">
        {size !== null ? `of ${size.toLocaleString("en")} tokens` : isStale ? "Counting…" : "tokens"}
      </span>
    </>
  );
}
