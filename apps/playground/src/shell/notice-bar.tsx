import { type ReactElement, useEffect, useRef } from "react";
import type { Notice } from "../state/use-workspace.ts";
import { IconButton } from "./icons.tsx";

const CONFIRMATION_MS = 5000;

/** A problem, or an offer to undo, stays until it is dismissed. A mere confirmation leaves by itself. */
export function NoticeBar({ notice, notify }: { notice: Notice | null; notify(none: null): void }): ReactElement {
  useEffect(() => {
    if (!notice || notice.undo || notice.isProblem) return;
    const timer = setTimeout(notify, CONFIRMATION_MS, null);
    return () => clearTimeout(timer);
  }, [notice, notify]);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (notice?.undo) bar.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  const undo = (): void => {
    notify(null);
    notice?.undo?.();
  };
  return (
    <div className="notices" role="status" ref={bar}>
      {notice && (
        <div className="notice" data-has-undo={Boolean(notice.undo)} role={notice.isProblem ? "alert" : undefined}>
          <p>{notice.text}</p>
          {notice.undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => notify(null)} />
        </div>
      )}
    </div>
  );
}
