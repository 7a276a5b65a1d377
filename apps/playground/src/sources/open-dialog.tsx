import { type ReactElement, useRef, useState } from "react";
import type { Loaded } from "../project/loaded.ts";
import type { Session } from "../session/session.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Prose } from "../shell/prose.tsx";
import type { Actions } from "../state/use-workspace.ts";
import { openFiles } from "./open-files.ts";
import { withStandIns } from "./with-stand-ins.ts";

interface OpenDialogProps {
  session: Session;
  actions: Actions;
  onClose(): void;
}

export function OpenDialog({ session, actions, onClose }: OpenDialogProps): ReactElement {
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const [choices, setChoices] = useState<[string, Loaded][]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  // Closing it so gives the focus back to the button that opened it.
  const close = (): void => filePicker.current?.closest("dialog")?.close();

  const open = async ([path, loaded]: [string, Loaded]): Promise<void> => {
    const { withLoaded } = await import("../project/read-folder.ts");
    actions.open(await withStandIns(withLoaded(session, loaded)), `Opened ${path}.`);
    close();
  };
  const takeFolder = async (files: File[]): Promise<void> => {
    setProblem(null);
    setChoices([]);
    try {
      const found = [...(await (await import("../project/read-folder.ts")).readFolder(files))];
      if (found[0] && found.length === 1) await open(found[0]);
      else setChoices(found);
    } catch (thrown) {
      setProblem(`Cannot open that folder: ${(thrown as Error).message.split("\n")[0]}.`);
    }
  };
  const takeFiles = (files: File[]): void => {
    close();
    void openFiles(files, "template", actions);
  };
  const taking = (take: (files: File[]) => unknown) => (event: { target: HTMLInputElement }) => {
    const files = [...(event.target.files ?? [])];
    event.target.value = "";
    if (files.length > 0) take(files);
  };

  return (
    <Dialog title="Open files or a folder" onClose={onClose}>
      <div className="open-form">
        <p>
          The file that no other includes becomes the template. Nothing is uploaded: the files stay in your browser.
        </p>
        <button type="button" className="primary" onClick={() => filePicker.current?.click()}>
          Choose files…
        </button>
        <button type="button" onClick={() => folderPicker.current?.click()}>
          Choose a folder…
        </button>
        <input type="file" hidden multiple ref={filePicker} onChange={taking(takeFiles)} />
        <input type="file" hidden {...{ webkitdirectory: "" }} ref={folderPicker} onChange={taking(takeFolder)} />
        <p role="status">
          {problem && <Prose text={problem} />}
          {choices.length > 0 && `That folder holds ${choices.length} templates. Choose one:`}
        </p>
        {choices.length > 0 && (
          <ul>
            {choices.map((choice) => (
              <li key={choice[0]}>
                <button type="button" className="link" onClick={() => void open(choice)}>
                  {choice[0]}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}
