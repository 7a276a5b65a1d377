import { useEffect, useMemo, useRef, useState } from "react";
import { hasFixedPlace, hasSameTexts, type Session, serializeSession, withNewPrompt } from "../session/session.ts";
import { readShareLink } from "../session/share-link.ts";
import { SHARED_STORE, TAB_STORE } from "../session/storage.ts";
import { FIRST_SESSION, isExample } from "../shell/examples.ts";
import { type Draft, deletesWork, type Risk, SavedWork, startWork, type Work } from "./saved-work.ts";

export interface Notice {
  text: string;
  isProblem?: boolean;
  /** It says where earlier work is, so it must go when drafts are deleted. */
  namesDraft?: boolean;
  undo?(): void;
}

type Change = Partial<Session> | ((session: Session) => Partial<Session>);

export interface Actions {
  edit(change: Change): void;
  /** A change that came from disk, which does not make the session the user's own work. */
  follow(change: (session: Session) => Session): void;
  /** An edit that puts another prompt in the template's place. What was chosen for the last one ends. */
  startPrompt(template: string): void;
  /** An edit that overwrites the user's text: that is kept as a draft, and the notice offers it back. */
  replace(change: Change, text: string): void;
  /** As `replace`, with an example, a link or a draft. */
  open(session: Session, text: string): void;
  notify(notice: Notice | null): void;
  listDrafts(): Draft[];
  deleteDrafts(drafts: readonly Draft[]): void;
  restoreDrafts(drafts: readonly Draft[]): void;
}

export interface Workspace {
  session: Session;
  /** Changes when the template becomes another prompt. */
  promptNumber: number;
  risk: Risk;
  notice: Notice | null;
  actions: Actions;
}

const KEPT = "Your earlier work is kept under Examples.";
const NOT_STORED = "This browser refused to store your earlier work. It is under Examples until you reload or leave.";

const saved = new SavedWork(SHARED_STORE, TAB_STORE);

/** The session, kept in the browser's storage and opened from share links. */
export function useWorkspace(): Workspace {
  const [work, setWork] = useState(() => saved.resume(wasReloaded()) ?? startWork(FIRST_SESSION, false));
  const [promptNumber, setPromptNumber] = useState(0);
  const [risk, setRisk] = useState<Risk>("none");
  const [notice, notify] = useState<Notice | null>(null);
  const current = useRef(work);

  const { actions, afterDeletion } = useMemo(() => {
    const commit = (next: Work): void => {
      current.current = next;
      setWork(next);
      setRisk(saved.save(next));
      // A link left in the address would bring its older text back on reload.
      if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    };
    const changed = (change: Change): Session => {
      const { session } = current.current;
      return { ...session, ...(typeof change === "function" ? change(session) : change) };
    };
    const edit = (change: Change): void => {
      const before = current.current;
      const session = changed(change);
      commit({ ...before, session, isOwn: before.isOwn || !hasSameTexts(session, before.session) });
    };
    const switchTo = (next: Work, text: string, undo?: () => void): void => {
      const { session, isOwn } = current.current;
      const leavesWork = isOwn && !isExample(session) && !hasSameTexts(session, next.session);
      const isRefused = leavesWork && !saved.keep(current.current);
      if (next.session.template !== session.template) setPromptNumber((number) => number + 1);
      commit(next);
      if (isRefused) notify({ text: `${text} ${NOT_STORED}`, isProblem: true, namesDraft: true, undo });
      else if (!undo || isExample(session) || (session.disk && !isOwn)) notify(null);
      else notify({ text: leavesWork ? `${text} ${KEPT}` : text, namesDraft: leavesWork, undo });
    };
    const replaceWith = (session: Session, isOwn: boolean, text: string): void => {
      const before = current.current;
      if (serializeSession(session) === serializeSession(before.session)) return;
      // With the same texts it is still the same piece of work.
      const next = hasSameTexts(session, before.session) ? { ...before, session } : startWork(session, isOwn);
      switchTo(next, text, () => switchTo(before, "Undone."));
    };
    const afterDeletion = (): void => {
      notify((shown) => (shown?.namesDraft ? null : shown));
      setRisk(saved.secure(current.current));
    };
    const actions: Actions = {
      notify,
      edit,
      follow(change) {
        const session = change(current.current.session);
        if (session !== current.current.session) commit({ ...current.current, session });
      },
      startPrompt(template) {
        if (hasFixedPlace(current.current.session)) return edit({ template });
        edit((session) => withNewPrompt(session, template));
        setPromptNumber((number) => number + 1);
      },
      replace: (change, text) => replaceWith(changed(change), true, text),
      open: (session, text) => replaceWith(session, saved.isUnstored(session), text),
      listDrafts: () => saved.drafts(current.current.session),
      deleteDrafts(drafts) {
        saved.delete(drafts);
        afterDeletion();
      },
      restoreDrafts: (drafts) => saved.restore(drafts),
    };
    return { actions, afterDeletion };
  }, []);

  useEffect(() => {
    const openLink = async (): Promise<void> => {
      const link = await readShareLink(location.hash);
      if (!link) return;
      if ("problem" in link) notify({ text: link.problem, isProblem: true });
      else actions.open(link.session, "Opened a shared link.");
    };
    const watchOtherTabs = (event: StorageEvent): void => {
      if (deletesWork(event)) afterDeletion();
    };
    setRisk(saved.secure(current.current));
    void openLink();
    addEventListener("hashchange", openLink);
    addEventListener("storage", watchOtherTabs);
    return () => {
      removeEventListener("hashchange", openLink);
      removeEventListener("storage", watchOtherTabs);
    };
  }, [actions, afterDeletion]);

  useEffect(() => {
    const askFirst = (event: BeforeUnloadEvent): void => {
      if (risk !== "none" || saved.hasUnstoredDrafts) event.preventDefault();
    };
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [risk]);

  return { session: work.session, promptNumber, risk, notice, actions };
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}
