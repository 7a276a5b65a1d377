import type { Diagnostic, Location } from "@cuecard/core";
import { positionOf } from "@cuecard/core/diagnostics";
import { showControls } from "@cuecard/core/text";
import { Children, type ReactElement } from "react";
import { Prose } from "../shell/prose.tsx";
import type { FileRange } from "../state/pointing.ts";

interface DiagnosticListProps {
  diagnostics: readonly Diagnostic[];
  onReveal(range: FileRange): void;
}

export function DiagnosticList({ diagnostics, onReveal }: DiagnosticListProps): ReactElement {
  const link = (label: string, place: Location): ReactElement => (
    <p className="trail">
      <Prose text={label} />{" "}
      <button type="button" className="link" onClick={() => onReveal(place)}>
        {positionOf(place)}
      </button>
    </p>
  );
  const item = (diagnostic: Diagnostic): ReactElement => {
    const { severity, code, message, help, file, start, end, related, via } = diagnostic;
    const place = file === null || start === null ? null : { file, start, end: end ?? start };
    return (
      <li className={`diagnostic ${severity}`}>
        <button type="button" className="headline" disabled={!place} onClick={() => place && onReveal(place)}>
          <span className="code">
            {severity} <code>{code}</code>
          </span>{" "}
          <span className="place">{positionOf(diagnostic)}</span>{" "}
          <strong>
            <Prose text={message} />
          </strong>{" "}
          <Excerpt diagnostic={diagnostic} />
        </button>
        {related && link(`${related.label} at`, related)}
        {Children.toArray(via.toReversed().map((include) => link("included from", include)))}
        {help && (
          <p className="help">
            <b>help</b> <Prose text={help} />
          </p>
        )}
      </li>
    );
  };
  return <ul className="diagnostics">{Children.toArray(diagnostics.map(item))}</ul>;
}

function Excerpt({ diagnostic: { excerpt, line } }: { diagnostic: Diagnostic }): ReactElement | null {
  if (!excerpt) return null;
  const { text, start, end } = excerpt;
  return (
    <samp data-line={line}>
      {showControls(text.slice(0, start))}
      <mark>{showControls(text.slice(start, end))}</mark>
      {showControls(text.slice(end))}
    </samp>
  );
}
