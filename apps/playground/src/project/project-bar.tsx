// Imported only when `cuecard playground` runs in a project.

import { baseName } from "@cuecard/core/files";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { type Session, serializeSession } from "../session/session.ts";
import { withStandIns } from "../sources/with-stand-ins.ts";
import type { Actions } from "../state/use-workspace.ts";
import { VALUES_PATH } from "../worker/protocol.ts";
import { follow, isEdited, openFromDisk, withCase } from "./follow.ts";
import type { ProjectState } from "./loaded.ts";
import { askProject, useProject } from "./use-project.ts";

const MOST_PROBLEMS = 3;

export function ProjectBar({ session, actions }: { session: Session; actions: Actions }): ReactElement {
  const { name: watchedName, state, isConnected } = useProject(session.disk?.name);
  const { root = "", names = null, problems = [] } = state ?? {};
  // Work that was resumed may be from another project.
  const disk = session.disk && (session.disk.root === root || names === null) ? session.disk : undefined;
  const loaded = disk && watchedName === disk.name ? state?.template : undefined;
  const [conflicts, setConflicts] = useState<string[]>([]);
  const [opening, setOpening] = useState<string | null>(null);
  const lastAsked = useRef(0);

  useEffect(() => {
    if (!disk || !loaded) return setConflicts([]);
    actions.follow((now) => {
      if (now.disk !== disk) return now;
      const followed = follow(now, disk, loaded);
      setConflicts(followed.conflicts);
      return serializeSession(followed.session) === serializeSession(now) ? now : followed.session;
    });
  }, [disk, loaded, actions]);

  const open = async (name: string, testCase?: string | null): Promise<void> => {
    const turn = ++lastAsked.current;
    setOpening(name);
    const answer: ProjectState | null = JSON.parse((await askProject(name)) ?? "null");
    let next = answer?.template && openFromDisk(session, answer.root, name, answer.template);
    const chosen = answer?.template?.cases?.find((each) => each.name === testCase);
    if (next?.disk && chosen) next = withCase(next, next.disk, chosen);
    if (next?.disk?.testCase === null) next = await withStandIns(next);
    if (turn !== lastAsked.current) return;
    setOpening(null);
    if (next) actions.open(next, `Opened ${name} as it is on disk.`);
    else actions.notify({ text: `Could not open ${name}.`, isProblem: true });
  };
  const chooseCase = (name: string): void => {
    const testCase = loaded?.cases?.find((each) => each.name === name);
    if (!disk || !testCase) return;
    const change = (now: Session): Session => withCase(now, disk, testCase);
    if (session.values === disk.values) actions.follow(change);
    else actions.replace(change, `Took the arguments of “${name}”.`);
  };
  const settle = (winner: "page" | "disk"): void => {
    if (!disk || !loaded) return;
    const change = (now: Session): Session => follow(now, disk, loaded, winner).session;
    if (winner === "page") actions.follow(change);
    else actions.replace(change, "Took the text on disk.");
  };

  const isGone = disk && names !== null && !names.includes(disk.name);
  const hasEdits = disk && isEdited(session, disk);
  const status = !isConnected
    ? "cuecard playground has stopped, so changes on disk are not shown."
    : isGone
      ? "This template is no longer on disk."
      : hasEdits
        ? "Edited in this page only."
        : disk && "Follows the files on disk.";
  return (
    <section className="project" aria-label="Project">
      <div className="project-row">
        <strong title={root}>{baseName(root) || "Project"}</strong>
        <select
          aria-label="Open a template"
          value={opening ?? disk?.name ?? ""}
          onChange={({ target }) => void open(target.value)}
        >
          {!disk && (
            <option value="" disabled>
              Open a template{names ? ` (${names.length})` : ""}…
            </option>
          )}
          {[...new Set([...(names ?? []), ...(disk ? [disk.name] : [])])].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        {disk && Boolean(loaded?.cases?.length) && (
          <label className="field">
            Test case
            <select value={disk.testCase ?? ""} onChange={({ target }) => chooseCase(target.value)}>
              {disk.testCase === null && <option value="">None</option>}
              {loaded?.cases?.map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <span className="hint" aria-live="polite">
          {status}
        </span>
        {hasEdits && loaded && (
          <button type="button" className="quiet" onClick={() => void open(disk.name, disk.testCase)}>
            Back to the disk’s text
          </button>
        )}
      </div>
      <div aria-live="polite">
        {problems.slice(0, MOST_PROBLEMS).map((problem) => (
          <p className="banner unsaved" key={problem}>
            {problem}
          </p>
        ))}
        {conflicts.length > 0 && (
          <div className="banner unsaved">
            <p>
              {conflicts.map((path) => (path === VALUES_PATH ? "The test case" : path)).join(", ")} changed on disk, in
              lines that you edited here.
            </p>
            <button type="button" onClick={() => settle("page")}>
              Keep my edit
            </button>
            <button type="button" onClick={() => settle("disk")}>
              Take the disk’s
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
