import { type ReactElement, useState } from "react";
import type { Draft } from "../state/saved-work.ts";
import type { Actions } from "../state/use-workspace.ts";
import { Dialog } from "./dialog.tsx";
import { EXAMPLES, type Example } from "./examples.ts";
import { IconButton } from "./icons.tsx";

export function Gallery({ actions, onClose }: { actions: Actions; onClose(): void }): ReactElement {
  const [drafts, setDrafts] = useState(actions.listDrafts);
  const [deleted, setDeleted] = useState<readonly Draft[]>([]);
  const remove = (unwanted: readonly Draft[]): void => {
    actions.deleteDrafts(unwanted);
    setDeleted([...deleted, ...unwanted]);
    setDrafts(actions.listDrafts());
  };
  const undo = (): void => {
    actions.restoreDrafts(deleted);
    setDeleted([]);
    setDrafts(actions.listDrafts());
  };
  const card = ({ title, summary, session }: Example): ReactElement => (
    <button type="submit" className="opener" key={title} onClick={() => actions.open(session, `Opened “${title}”.`)}>
      <strong>{title}</strong> <code>{session.syntax}</code>
      <span>{summary}</span>
    </button>
  );
  return (
    <Dialog title="Examples" onClose={onClose}>
      <form method="dialog" className="gallery">
        {EXAMPLES.map(card)}
      </form>
      {drafts.length + deleted.length > 0 && (
        <header>
          <h2>Your earlier work</h2>
          {drafts.length > 0 && (
            <button type="button" className="quiet" onClick={() => remove(drafts)}>
              Delete all
            </button>
          )}
        </header>
      )}
      {deleted.length > 0 && (
        <p className="deleted" role="status">
          {deletionOf(deleted)}
          {/* biome-ignore lint/a11y/noAutofocus: the button that had the focus has gone */}
          <button type="button" key={deleted.length} autoFocus onClick={undo}>
            Undo
          </button>
        </p>
      )}
      <form method="dialog" className="gallery">
        {drafts.map((draft, index) => (
          <div className="draft" key={index}>
            {card(asExample(draft, index))}
            <div className="draft-foot">
              <span className={draft.isStored ? "hint" : "not-stored"}>{statusOf(draft)}</span>
              <IconButton icon="bin" label="Delete this draft" onClick={() => remove([draft])} />
            </div>
          </div>
        ))}
      </form>
    </Dialog>
  );
}

function asExample({ session }: Draft, index: number): Example {
  const body = session.template.slice(0, 2000).replace(/^---\n.*?\n---\n/s, "");
  return { title: `Draft ${index + 1}`, summary: body.trim().slice(0, 90), session };
}

function statusOf({ isStored, savedAt }: Draft): string {
  if (!isStored) return "Not stored: a reload would lose it";
  return savedAt === 0 ? "" : new Date(savedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

function deletionOf({ length }: readonly Draft[]): string {
  return `Deleted ${length} ${length === 1 ? "draft" : "drafts"}.`;
}
