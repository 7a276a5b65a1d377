import { type ReactElement, useMemo, useState } from "react";
import { Editor } from "../editor/editor.tsx";
import { later } from "../shell/later.tsx";
import { Segments } from "../shell/segments.tsx";
import { VALUES_PATH } from "../worker/protocol.ts";
import { openFiles } from "./open-files.ts";
import type { SourcePaneProps } from "./template-pane.tsx";

const NOTHING: never[] = [];
const ArgumentsForm = later(async () => (await import("../values/arguments-form.tsx")).ArgumentsForm);

export function ArgumentsPane(props: SourcePaneProps): ReactElement {
  const { session, evaluation, diagnostics, reveal, showSpace, actions } = props;
  const [mode, setMode] = useState<"YAML or JSON" | "Form">("YAML or JSON");
  return (
    <div className="pane arguments-pane">
      <div className="pane-head">
        <h2>Arguments</h2>
        <Segments names={["YAML or JSON", "Form"]} chosen={mode} onChoose={setMode} />
      </div>
      <div className="sheet">
        {mode === "Form" && (
          <ArgumentsForm text={session.values} known={evaluation?.fields ?? NOTHING} actions={actions} />
        )}
        {/* It stays, so that its history can undo what the form did. */}
        <div className="editor-frame" hidden={mode === "Form"}>
          <Editor
            label="Arguments"
            documentId={VALUES_PATH}
            value={session.values}
            onChange={(values) => actions.edit({ values })}
            language={{ kind: "values", argumentNames: evaluation?.argumentNames ?? NOTHING }}
            diagnostics={useMemo(() => diagnostics.filter(({ file }) => file === VALUES_PATH), [diagnostics])}
            lit={NOTHING}
            reveal={reveal?.file === VALUES_PATH ? reveal : null}
            showSpace={showSpace}
            aids={props.aids}
            onPoint={() => {}}
            onDropFiles={(files) => void openFiles(files, "values", actions)}
          />
        </div>
      </div>
    </div>
  );
}
