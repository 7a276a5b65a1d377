import type { Extension } from "@codemirror/state";
import { isError } from "@cuecard/core/diagnostics";
import { type DragEvent, type ReactElement, useEffect, useMemo, useState } from "react";
import { ResultPane } from "./result/result-pane.tsx";
import type { Session } from "./session/session.ts";
import { later, NOT_LOADED } from "./shell/later.tsx";
import { Masthead } from "./shell/masthead.tsx";
import { useClipboard } from "./shell/use-clipboard.tsx";
import { ArgumentsPane } from "./sources/arguments-pane.tsx";
import { openFiles } from "./sources/open-files.ts";
import { TemplatePane } from "./sources/template-pane.tsx";
import { distinctDiagnostics } from "./state/places.ts";
import {
  type FileRange,
  lightFromOutput,
  lightFromSource,
  type OutputPoint,
  type SourcePoint,
  UNLIT,
} from "./state/pointing.ts";
import { useAnswer } from "./state/use-answer.ts";
import { useWorkspace } from "./state/use-workspace.ts";
import { STYLE_PATH, VALUES_PATH } from "./worker/protocol.ts";

const ProjectBar = later(async () => (await import("./project/project-bar.tsx")).ProjectBar);
/** `cuecard playground` adds the tag. */
const IS_IN_PROJECT = document.querySelector('meta[name="cuecard-project"]') !== null;

export function Playground(): ReactElement {
  const { session, promptNumber, risk, notice, actions } = useWorkspace();
  const live = useAnswer("evaluate", session);
  const { answer: evaluation, isStale } = live;
  const clipboard = useClipboard(session, actions);

  const [selectedPath, setSelectedPath] = useState("");
  const [showSpace, setShowSpace] = useState(false);
  const [reveal, setReveal] = useState<FileRange | null>(null);
  const [inOutput, setInOutput] = useState<OutputPoint | null>(null);
  const [underPointer, setUnderPointer] = useState<SourcePoint | null>(null);
  const [atCaret, setAtCaret] = useState<(SourcePoint & { session: Session }) | null>(null);

  const { diagnostics, remarks } = useMemo(() => {
    const { renderings = [], findings = [] } = evaluation ?? {};
    const rendered = distinctDiagnostics(renderings);
    return {
      diagnostics: [...rendered, ...findings],
      remarks: [...rendered.filter((each) => !isError(each)), ...findings],
    };
  }, [evaluation]);
  const views = useMemo(() => evaluation?.renderings.flatMap(({ view }) => view ?? []) ?? [], [evaluation]);
  // A stale result's offsets are those of another text.
  const outputPoint = !isStale && inOutput && views.includes(inOutput.view) ? inOutput : null;
  // A caret that an edit moved is not pointing: lighting it would flash with every key.
  const sourcePoint = isStale ? null : (underPointer ?? (atCaret?.session === session ? atCaret : null));
  const lighting = useMemo(
    () => (outputPoint ? lightFromOutput(outputPoint) : sourcePoint ? lightFromSource(sourcePoint, views) : UNLIT),
    [outputPoint, sourcePoint, views],
  );

  const [aids, setAids] = useState<Extension | null>(null);
  const hasAnswered = evaluation !== null || live.problem !== null;
  useEffect(() => {
    const complain = (): void => actions.notify({ text: NOT_LOADED, isProblem: true });
    if (hasAnswered) import("./editor/aids.ts").then((loaded) => setAids(loaded.aids), complain);
  }, [hasAnswered, actions]);

  // The editor has acted on it by now, and must not do so again when its tab comes back.
  useEffect(() => {
    if (reveal) setReveal(null);
  }, [reveal]);

  const select = (path: string): void => {
    setSelectedPath(path);
    setInOutput(null);
    setAtCaret(null);
  };
  const goTo = ({ file, start, end }: FileRange): void => {
    if (file === STYLE_PATH) return;
    if (file !== VALUES_PATH) select(file);
    setReveal({ file, start, end });
  };
  const pointAtSource = (point: SourcePoint | null, by: SourcePoint["by"]): void => {
    if (by === "caret") setAtCaret(point && { ...point, session });
    if (by === "pointer" || point) setUnderPointer(by === "pointer" ? point : null);
  };
  // Left alone, a file that misses an editor would replace the page.
  const takeFiles = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    const partial = (event.target as Element).closest("[data-partial]")?.getAttribute("data-partial");
    void openFiles([...event.dataTransfer.files], partial ? { partial } : "template", actions);
  };

  const shared = { session, evaluation, isStale, diagnostics, reveal, showSpace, aids, actions };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: pasting is the keyboard's way to do the same
    <div className="page" onDragOver={takeFiles} onDrop={takeFiles}>
      <Masthead notice={notice} actions={actions} onShare={clipboard.share} />
      {risk !== "none" && (
        <p className="banner unsaved" role="alert">
          This browser refused to store your work, so {risk === "reload" ? "a reload" : "closing this tab"} would lose
          it. Share gives a link that holds it. If the storage is full, delete drafts under Examples.
        </p>
      )}
      {IS_IN_PROJECT && <ProjectBar session={session} actions={actions} />}
      <main>
        <TemplatePane
          {...shared}
          path={selectedPath}
          promptNumber={promptNumber}
          sought={outputPoint?.leaf.source.file === STYLE_PATH ? null : (outputPoint?.leaf ?? null)}
          lit={lighting.sources}
          onSelect={select}
          onPoint={pointAtSource}
        />
        <ArgumentsPane {...shared} />
        <ResultPane
          {...{ session, live, actions, lighting, showSpace }}
          warnings={remarks}
          onShowSpace={setShowSpace}
          onPoint={(point) => setInOutput((old) => (old?.leaf === point?.leaf ? old : point))}
          onReveal={goTo}
          onCopy={clipboard.copy}
          onCopyText={clipboard.write}
        />
      </main>
      {clipboard.fallback}
    </div>
  );
}
