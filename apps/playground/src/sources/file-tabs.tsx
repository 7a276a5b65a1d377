import type { Syntax } from "@cuecard/core";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { type Session, type SourceFile, templatePath } from "../session/session.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icons.tsx";
import { Prose } from "../shell/prose.tsx";
import type { Actions } from "../state/use-workspace.ts";
import { OpenDialog } from "./open-dialog.tsx";
import { howToInclude, pathProblem, suggestedPath, tidyPath, unusedPath } from "./partials.ts";

interface FileTabsProps {
  session: Session;
  /** That of the front matter, or else the session's. */
  syntax: Syntax;
  /** Undefined for the main template. */
  shown: SourceFile | undefined;
  brokenFiles: ReadonlySet<string | null>;
  actions: Actions;
  onSelect(path: string): void;
}

export function FileTabs({ session, syntax, shown, brokenFiles, actions, onSelect }: FileTabsProps): ReactElement {
  const [naming, setNaming] = useState<SourceFile | "new" | null>(null);
  const [isOpening, setIsOpening] = useState(false);
  const { partials } = session;
  const paths = [templatePath(session), ...partials.map(({ path }) => path)];
  const selected = shown ? partials.indexOf(shown) + 1 : 0;

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.children[selected]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected, shown?.path]);

  const step = (event: KeyboardEvent<HTMLElement>): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const tab = event.currentTarget.querySelectorAll("button")[(selected + by + paths.length) % paths.length];
    tab?.focus();
    tab?.click();
  };
  const name = (path: string): void => {
    const renamed = partials.map((partial) => (partial === naming ? { ...partial, path } : partial));
    actions.edit({ partials: naming === "new" ? [...partials, { path, text: "" }] : renamed });
    onSelect(path);
  };
  const remove = (partial: SourceFile): void => {
    const text = `Removed ${partial.path}.`;
    const undo = (): void =>
      actions.edit(({ partials: now }) => ({
        partials: [...now, { ...partial, path: unusedPath(now, partial.path) }],
      }));
    actions.replace({ partials: partials.filter((other) => other !== partial) }, text);
    // This undo brings back the one partial, and leaves later edits alone.
    actions.notify({ text, undo });
  };

  return (
    <div className="file-tabs">
      <div role="tablist" aria-label="Files" onKeyDown={step} ref={list}>
        {paths.map((path, index) => (
          <button
            type="button"
            role="tab"
            key={path}
            data-partial={index > 0 ? path : undefined}
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => onSelect(path)}
          >
            {path}
            {brokenFiles.has(path) && <span className="broken" role="img" aria-label="has errors" />}
          </button>
        ))}
      </div>
      <IconButton icon="plus" label="Add a partial" onClick={() => setNaming("new")} />
      <span className="file-actions">
        {shown && <IconButton icon="pencil" label="Rename this partial" onClick={() => setNaming(shown)} />}
        {shown && <IconButton icon="bin" label="Remove this partial" onClick={() => remove(shown)} />}
        {!shown && <IconButton icon="folder" label="Open files or a folder" onClick={() => setIsOpening(true)} />}
      </span>
      {isOpening && <OpenDialog session={session} actions={actions} onClose={() => setIsOpening(false)} />}
      {naming && (
        <PathDialog
          action={naming === "new" ? "Add" : "Rename"}
          initial={naming === "new" ? suggestedPath(session, syntax) : naming.path}
          others={[{ path: templatePath(session), text: "" }, ...partials.filter((partial) => partial !== naming)]}
          explain={(path) => howToInclude(path, session, syntax)}
          onName={name}
          onClose={() => setNaming(null)}
        />
      )}
    </div>
  );
}

interface PathDialogProps {
  action: string;
  initial: string;
  others: SourceFile[];
  explain(path: string): string;
  onName(path: string): void;
  onClose(): void;
}

function PathDialog({ action, initial, others, explain, onName, onClose }: PathDialogProps): ReactElement {
  const [typed, setTyped] = useState(initial);
  const path = tidyPath(typed);
  const problem = pathProblem(path, others);
  return (
    <Dialog title={`${action} a partial`} onClose={onClose}>
      <form method="dialog" className="path-form" onSubmit={() => onName(path)}>
        <input
          aria-label="Path"
          aria-invalid={problem !== null}
          value={typed}
          spellCheck={false}
          autoCapitalize="off"
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="primary" disabled={problem !== null}>
          {action}
        </button>
        <p aria-live="polite">{problem ?? <Prose text={explain(path)} />}</p>
      </form>
    </Dialog>
  );
}
