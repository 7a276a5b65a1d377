// Each piece of the user's work has an entry of its own, which only the tab that made it writes to. So no tab can destroy
// another's work, and nothing but the user deletes any.

import { FORMAT_VERSION, hasSameTexts, parseSession, type Session, serializeSession } from "../session/session.ts";
import type { Store } from "../session/storage.ts";
import { isExample } from "../shell/examples.ts";

/** What a tab has open. */
export interface Work {
  session: Session;
  /** False for an example, a link or a draft whose texts have not been edited, since those can be opened again. */
  isOwn: boolean;
  /** The entry that its edits are written to. */
  entry: string;
}

export interface Draft {
  session: Session;
  /** Zero for what version 0.1.0 stored. */
  savedAt: number;
  /** False while only this page's memory holds it. */
  isStored: boolean;
}

/** The least that would lose the open work. */
export type Risk = "none" | "closing" | "reload";

/** What a line of an entry holds beside the session's fields. */
interface Labels {
  savedAt?: number;
  isOwn?: boolean;
  entry?: string;
}

const OWN_PREFIX = `work.v${FORMAT_VERSION}.`;
/** The last thing that was opened and not edited, so that a new tab starts there. */
const OPENED = `opened.v${FORMAT_VERSION}`;
/** In a tab's store, what it has open. In the shared one, what 0.1.0 had open last. */
const SESSION = `session.v${FORMAT_VERSION}`;
/** The drafts of 0.1.0, one on each line. They are read where they are, since a full store has no room for a copy. */
const OLD_DRAFTS = `drafts.v${FORMAT_VERSION}`;

export function startWork(session: Session, isOwn: boolean): Work {
  return { session, isOwn, entry: OWN_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-") };
}

/** Whether another tab's change to a key of the shared store can have deleted work. A null key means all of them. */
export function deletesWork({ key, newValue }: StorageEvent): boolean {
  return key === null || key.endsWith(OLD_DRAFTS) || (newValue === null && !key.endsWith(OPENED));
}

export class SavedWork {
  readonly #shared: Store;
  readonly #tab: Store;
  #unstored: Draft[] = [];
  #clock = 0;

  constructor(shared: Store, tab: Store) {
    this.#shared = shared;
    this.#tab = tab;
  }

  get hasUnstoredDrafts(): boolean {
    return this.#unstored.length > 0;
  }

  isUnstored(session: Session): boolean {
    return this.#unstored.some((draft) => draft.session === session);
  }

  /** This tab's work, else the newest of any tab. A duplicated tab inherits the first, so only a reload keeps its entry. */
  resume(isReload: boolean): Work | null {
    const [inTab] = readLines(this.#tab.read(SESSION));
    if (inTab) {
      const work = startWork(inTab.session, inTab.isOwn ?? true);
      return isReload && inTab.entry ? { ...work, entry: inTab.entry } : work;
    }
    const [newest] = this.#read([OPENED, ...this.#draftEntries()]);
    return newest ? startWork(newest.session, newest.isOwn ?? true) : null;
  }

  save({ session, isOwn, entry }: Work): Risk {
    const savedAt = this.#now();
    this.#shared.remove(OPENED);
    const isShared = this.#shared.write(isOwn ? entry : OPENED, writeLine(session, { savedAt, isOwn }));
    const isInTab = this.#tab.write(SESSION, writeLine(session, { isOwn, entry }));
    // A reload would prefer the tab's older text to the newer one that is shared.
    if (isShared && !isInTab) this.#tab.remove(SESSION);
    if (isShared || !isOwn) return "none";
    return isInTab ? "closing" : "reload";
  }

  /** Saves work unless the store is seen to hold it. */
  secure(work: Work): Risk {
    return !work.isOwn || isExample(work.session) || this.#holds(work.session) ? "none" : this.save(work);
  }

  /** Makes a draft of work. False if the store refused, and it is only in memory. */
  keep({ session, entry }: Work, savedAt = this.#now()): boolean {
    // Its own entry comes first: the same text in another may be open in a tab that goes on to change it.
    if (this.#shared.write(entry, writeLine(session, { savedAt })) || this.#holds(session)) return true;
    this.#unstored.unshift({ session, savedAt, isStored: false });
    return false;
  }

  /** Newest first, each text once, and without the one that is open. */
  drafts(open: Session): Draft[] {
    const stored = this.#read(this.#draftEntries()).map(
      ({ session, savedAt = 0 }): Draft => ({ session, savedAt, isStored: true }),
    );
    return [...this.#unstored, ...stored]
      .filter(({ session }) => !isExample(session) && !hasSameTexts(session, open))
      .filter(({ session }, index, all) => all.findIndex((other) => hasSameTexts(other.session, session)) === index);
  }

  delete(drafts: readonly Draft[]): void {
    const stays = (session: Session | null): boolean =>
      !session || !drafts.some((draft) => hasSameTexts(draft.session, session));
    for (const entry of [OPENED, ...this.#draftEntries()]) {
      const lines = this.#shared.read(entry)?.split("\n") ?? [];
      const rest = lines.filter((line) => stays(parseSession(line)));
      if (rest.length === lines.length) continue;
      if (rest.length === 0) this.#shared.remove(entry);
      else this.#shared.write(entry, rest.join("\n"));
    }
    // There may be room for these now.
    this.restore(this.#unstored.splice(0).filter(({ session }) => stays(session)));
  }

  restore(drafts: readonly Draft[]): void {
    for (const { session, savedAt } of drafts) this.keep(startWork(session, true), savedAt);
  }

  #holds(session: Session): boolean {
    const json = serializeSession(session);
    return this.#read(this.#draftEntries()).some((line) => serializeSession(line.session) === json);
  }

  #draftEntries(): string[] {
    return [...this.#shared.names().filter((name) => name.startsWith(OWN_PREFIX)), SESSION, OLD_DRAFTS];
  }

  #read(entries: readonly string[]): Line[] {
    const lines = entries.flatMap((entry) => readLines(this.#shared.read(entry)));
    return lines.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** Never the same twice, so that two saves within a millisecond keep their order. */
  #now(): number {
    this.#clock = Math.max(Date.now(), this.#clock + 1);
    return this.#clock;
  }
}

type Line = Labels & { session: Session };

function writeLine(session: Session, labels: Labels): string {
  return JSON.stringify({ ...session, ...labels });
}

function readLines(text: string | null): Line[] {
  return (text ?? "").split("\n").flatMap((line) => {
    const session = parseSession(line);
    if (!session) return [];
    const { savedAt, isOwn, entry }: Labels = JSON.parse(line);
    return { session, savedAt, isOwn, entry };
  });
}
