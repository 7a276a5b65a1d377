import { type ReactElement, useState } from "react";
import type { Session } from "../session/session.ts";
import { shareLink } from "../session/share-link.ts";
import type { Actions } from "../state/use-workspace.ts";
import { runJob } from "../worker/job-runner.ts";
import type { Copyable } from "../worker/protocol.ts";
import { Dialog } from "./dialog.tsx";

const NAMES: Record<Copyable, string> = {
  text: "the result",
  messages: "the messages as JSON",
  command: "the CLI command",
  code: "the TypeScript",
};
const LONGEST_IN_DIALOG = 400_000;

export interface Clipboard {
  copy(what: Copyable, model: string): void;
  write(name: string, text: string): void;
  share(): Promise<void>;
  /** The dialog that hands the text over when the browser refuses the clipboard. */
  fallback: ReactElement | null;
}

export function useClipboard(session: Session, { notify }: Actions): Clipboard {
  const [refused, setRefused] = useState<{ name: string; text: string } | null>(null);

  const write = async (name: string, text: string, remark = ""): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: `Copied ${name}. ${remark}` });
    } catch {
      setRefused({ name, text });
    }
  };
  const copy = (what: Copyable, model: string): void =>
    runJob<"copy">({ kind: "copy", what, session: { ...session, model } }, (reply) => {
      if ("answer" in reply) void write(NAMES[what], reply.answer);
      else notify({ text: `Could not copy ${NAMES[what]}: ${reply.problem.split("\n")[0]}`, isProblem: true });
    });
  const share = async (): Promise<void> => {
    const link = await shareLink(session, location.href);
    if ("problem" in link) return notify({ text: link.problem, isProblem: true });
    history.replaceState(null, "", link.url);
    await write("the link", link.url, "Whoever has it can read the template and its arguments.");
  };

  const fallback = refused && (
    <Dialog title={`Copy ${refused.name}`} onClose={() => setRefused(null)}>
      <p>The browser did not allow the clipboard.</p>
      {refused.text.length <= LONGEST_IN_DIALOG && (
        <textarea readOnly aria-label="Text to copy" value={refused.text} onFocus={({ target }) => target.select()} />
      )}
      <button type="button" onClick={() => download(refused.text)}>
        Save as a file
      </button>
    </Dialog>
  );
  return { copy, write, share, fallback };
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "cuecard.txt" }).click();
  URL.revokeObjectURL(href);
}
