import type { Extension } from "@codemirror/state";
import type { Diagnostic, Span, Syntax } from "@cuecard/core";
import { isError } from "@cuecard/core/diagnostics";
import { SYNTAXES } from "@cuecard/core/syntax";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import type { Offer } from "../assist/offers.ts";
import { Editor } from "../editor/editor.tsx";
import { type Session, templatePath } from "../session/session.ts";
import { Prose } from "../shell/prose.tsx";
import { textOf } from "../state/places.ts";
import type { FileRange, SourcePoint } from "../state/pointing.ts";
import type { Actions } from "../state/use-workspace.ts";
import type { Evaluation } from "../worker/protocol.ts";
import { bringIntoView } from "./bring-into-view.ts";
import { FileTabs } from "./file-tabs.tsx";
import { OfferBanner } from "./offer-banner.tsx";
import { openFiles } from "./open-files.ts";
import { Peek } from "./peek.tsx";
import { takeOffer } from "./take-offer.ts";

/** What both editing panes take. */
export interface SourcePaneProps {
  session: Session;
  evaluation: Evaluation | null;
  isStale: boolean;
  diagnostics: Diagnostic[];
  reveal: FileRange | null;
  showSpace: boolean;
  aids: Extension | null;
  actions: Actions;
}

interface TemplatePaneProps extends SourcePaneProps {
  /** The file to show. Any path that is no partial's means the main template. */
  path: string;
  promptNumber: number;
  lit: FileRange[];
  /** The leaf that is pointed at in the result, whose source must be in sight. */
  sought: Span | null;
  onSelect(path: string): void;
  onPoint(point: SourcePoint | null, by: SourcePoint["by"]): void;
}

export function TemplatePane(props: TemplatePaneProps): ReactElement {
  const { session, evaluation, isStale, diagnostics, reveal, lit, sought, actions } = props;
  const partial = session.partials.find(({ path }) => path === props.path);
  const file = partial?.path ?? templatePath(session);
  const declaredSyntax = evaluation?.declaredSyntax;
  const syntax = declaredSyntax ?? session.syntax;

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = sought && [sought.source, ...sought.via].find((each) => each.file === file);
    if (place && frame.current) bringIntoView(frame.current, place.start);
  }, [sought, file]);
  const elsewhere = sought && sought.source.file !== file ? sought.source : null;

  const write = (text: string, isRewritten: boolean): void => {
    if (partial) {
      actions.edit(({ partials }) => ({
        partials: partials.map((each) => (each.path === file ? { ...each, text } : each)),
      }));
    } else if (isRewritten) actions.startPrompt(text);
    else actions.edit({ template: text });
  };
  const accept = (offer: Offer): void => {
    // The offer holds the text as it was when the worker saw it.
    if (!isStale) void takeOffer(offer, session, actions);
  };

  return (
    <div className="pane template-pane">
      <div className="pane-head">
        <h2>Template</h2>
        {declaredSyntax && <span className="hint">The front matter sets the syntax</span>}
        {!declaredSyntax && syntax === "dotprompt" && evaluation?.syntaxReason && (
          <span className="hint reason">
            <Prose text={`Dotprompt, because ${evaluation.syntaxReason}`} />
          </span>
        )}
        <label className="field" title={evaluation?.syntaxReason ? `Because ${evaluation.syntaxReason}` : undefined}>
          Syntax
          <select
            value={syntax}
            disabled={Boolean(declaredSyntax)}
            onChange={({ target }) => actions.edit({ syntax: target.value as Syntax, usualSyntax: undefined })}
          >
            {SYNTAXES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <div className="sheet">
        <FileTabs
          session={session}
          syntax={syntax}
          shown={partial}
          brokenFiles={new Set(diagnostics.filter(isError).map((each) => each.file))}
          actions={actions}
          onSelect={props.onSelect}
        />
        <div className="editor-frame" ref={frame}>
          <Editor
            label={partial?.path ?? "Template"}
            documentId={partial?.path ?? ""}
            value={partial?.text ?? session.template}
            onChange={write}
            language={{
              kind: "template",
              syntax,
              isPartial: partial !== undefined,
              argumentNames: [...new Set([...(evaluation?.argumentNames ?? []), ...(evaluation?.valueNames ?? [])])],
              path: file,
              otherFiles: [{ path: templatePath(session), text: session.template }, ...session.partials].filter(
                ({ path }) => path !== file,
              ),
              folder: session.project?.folder,
            }}
            diagnostics={useMemo(() => diagnostics.filter((each) => each.file === file), [diagnostics, file])}
            lit={useMemo(() => lit.filter((range) => range.file === file), [lit, file])}
            reveal={reveal?.file === file ? reveal : null}
            showSpace={props.showSpace}
            aids={props.aids}
            onPoint={(offset, by) => props.onPoint(offset === null ? null : { file, offset, by }, by)}
            onDropFiles={(files) => void openFiles(files, partial ? { partial: file } : "template", actions)}
          />
          {elsewhere && <Peek text={textOf(session, elsewhere.file)} place={elsewhere} />}
        </div>
        <OfferBanner key={props.promptNumber} offers={evaluation?.offers ?? []} onAccept={accept} />
      </div>
    </div>
  );
}
