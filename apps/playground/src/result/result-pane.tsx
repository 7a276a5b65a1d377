import { isError } from "@cuecard/core/diagnostics";
import { Children, type ReactElement, useState } from "react";
import { addMissingValues, firstStandIn } from "../assist/add-missing.ts";
import type { Session } from "../session/session.ts";
import { Icon, IconButton } from "../shell/icons.tsx";
import { later } from "../shell/later.tsx";
import { Segments } from "../shell/segments.tsx";
import type { Live } from "../state/use-answer.ts";
import type { Actions } from "../state/use-workspace.ts";
import { type Copyable, type Evaluation, type Rendering, VALUES_PATH } from "../worker/protocol.ts";
import { BudgetBar } from "./budget-bar.tsx";
import { DiagnosticList } from "./diagnostic-list.tsx";
import { type Drawer, Inspector } from "./inspector.tsx";
import { contrastTo, ModelPicker } from "./model-picker.tsx";
import { OriginLine } from "./origin-line.tsx";
import { Output, type OutputProps } from "./output.tsx";
import { StylePicker } from "./style-picker.tsx";

interface ResultPaneProps extends Pick<OutputProps, "lighting" | "showSpace" | "onPoint" | "onReveal"> {
  session: Session;
  live: Live<Evaluation>;
  warnings: Rendering["diagnostics"];
  actions: Actions;
  onShowSpace(isOn: boolean): void;
  onCopy(what: Copyable, model: string): void;
  onCopyText(name: string, text: string): void;
}

const RequestView = later(async () => (await import("./request-view.tsx")).RequestView);

export function ResultPane(props: ResultPaneProps): ReactElement {
  const { session, live, warnings, actions, lighting, showSpace, onPoint, onReveal, onCopy } = props;
  const { answer: evaluation, isStale, problem } = live;
  const [mode, setMode] = useState<"Text" | "Messages" | "Request">("Text");
  const asMessages = mode !== "Text";
  const [drawer, setDrawer] = useState<Drawer | null>(null);
  const { renderings = [], argumentNames: names = [], missing = [] } = evaluation ?? {};
  const view = renderings[0]?.view;
  const isBroken = problem !== null || (renderings.length > 0 && renderings.every((rendering) => !rendering.view));
  const copied = asMessages ? "messages" : "text";

  const addMissing = (): void => {
    if (isStale) return;
    const values = addMissingValues(session.values, missing);
    if (values !== session.values) actions.edit({ values });
    else actions.notify({ text: "The names are already under Arguments. Give each one a value." });
    onReveal({ file: VALUES_PATH, ...firstStandIn(session.values, values) });
  };
  const column = ({ view, diagnostics }: Rendering): ReactElement =>
    view ? (
      <Output
        {...{ view, asMessages, names, lighting, showSpace, onPoint, onReveal }}
        showsPrefix={drawer === "Tokens"}
      />
    ) : (
      <div className="failure">
        {missing.length > 0 && (
          <button type="button" className="primary" onClick={addMissing}>
            Add {missing.length === 1 ? "the missing argument" : `${missing.length} missing arguments`}
          </button>
        )}
        <DiagnosticList diagnostics={diagnostics.filter(isError)} onReveal={onReveal} />
      </div>
    );

  return (
    <div className="pane result-pane">
      <div className="pane-head">
        <h2>Result</h2>
        <StylePicker style={session.style} onChange={(style) => actions.edit({ style })} />
        <label className="field">
          <input type="checkbox" checked={showSpace} onChange={({ target }) => props.onShowSpace(target.checked)} />
          White space
        </label>
        <Segments names={["Text", "Messages", "Request"]} chosen={mode} onChoose={setMode} />
      </div>
      <div className="sheet card" data-stale={isStale} data-broken={isBroken}>
        <div className="card-head columns">
          <div>
            <ModelPicker label="Model" model={session.model} onChange={(model) => actions.edit({ model })} />
            {session.compare === null ? (
              <button
                type="button"
                className="quiet"
                onClick={() => actions.edit({ compare: contrastTo(session.model) })}
              >
                <Icon name="plus" /> Compare
              </button>
            ) : null}
          </div>
          {session.compare !== null && (
            <div>
              <ModelPicker
                label="Compare with"
                model={session.compare}
                onChange={(compare) => actions.edit({ compare })}
              />
              {renderings[1]?.view && (
                <IconButton icon="copy" label="Copy this side" onClick={() => onCopy(copied, session.compare ?? "")} />
              )}
              <IconButton icon="close" label="Stop comparing" onClick={() => actions.edit({ compare: null })} />
            </div>
          )}
        </div>
        {(evaluation?.hasPriorities || session.budget !== undefined) && (
          <BudgetBar {...{ session, renderings, onReveal }} onChange={(budget) => actions.edit({ budget })} />
        )}
        <section className="result columns" aria-label="Result" aria-busy={isStale}>
          {mode === "Request" && (
            <RequestView session={session} isHidden={isBroken} onReveal={onReveal} onCopy={props.onCopyText} />
          )}
          {problem ? (
            <p className="failure">Nothing was rendered: {problem}.</p>
          ) : (
            (mode !== "Request" || isBroken) && Children.toArray(renderings.map(column))
          )}
        </section>
        {warnings.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <section className="warnings" aria-label="Warnings" aria-busy={isStale} tabIndex={0}>
            <DiagnosticList diagnostics={warnings} onReveal={onReveal} />
          </section>
        )}
        <div className="card-foot">
          <p aria-live={lighting.follows && lighting.starts.size > 0 ? "polite" : "off"}>
            {isBroken ? (
              "Nothing is rendered until every error is fixed."
            ) : mode === "Request" ? (
              "The page sends nothing: no model is called."
            ) : (
              <OriginLine subject={lighting.subject} names={names} />
            )}
          </p>
          <span className="size">
            {view &&
              !isBroken &&
              mode !== "Request" &&
              renderings.length === 1 &&
              `${view.length.toLocaleString("en")} ${view.length === 1 ? "character" : "characters"}`}
          </span>
          <span className="working">Rendering…</span>
        </div>
      </div>
      <Inspector
        session={session}
        evaluation={evaluation}
        isStale={isStale}
        openName={drawer}
        onOpen={setDrawer}
        onReveal={onReveal}
      >
        <div className="copy-buttons">
          <span className="hint">
            <Icon name="copy" /> Copy
          </span>
          {(
            [
              { what: copied, name: "Result" },
              { what: "command", name: "CLI command" },
              { what: "code", name: "TypeScript" },
            ] as const
          ).map(({ what, name }) => (
            <button
              type="button"
              key={name}
              aria-label={`Copy ${name}`}
              disabled={what === copied && !view}
              onClick={() => onCopy(what, session.model)}
            >
              {name}
            </button>
          ))}
        </div>
      </Inspector>
    </div>
  );
}
