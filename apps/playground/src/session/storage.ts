// The browser's two stores, which may be full, or refuse even to be looked at.

/** A store that never throws. Names are given without the page's prefix. */
export interface Store {
  names(): string[];
  read(name: string): string | null;
  /** False when the browser refuses. */
  write(name: string, value: string): boolean;
  remove(name: string): void;
}

const PREFIX = "cuecard.";

/** Outlives the tab, and is seen by all of them. */
export const SHARED_STORE = storeOver(() => localStorage);
/** Outlives only a reload. */
export const TAB_STORE = storeOver(() => sessionStorage);

function storeOver(open: () => Storage): Store {
  const attempt = <Result>(use: (storage: Storage) => Result, refused: Result): Result => {
    try {
      return use(open());
    } catch {
      return refused;
    }
  };
  return {
    names: () => attempt(Object.keys, []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
    read: (name) => attempt((storage) => storage.getItem(PREFIX + name), null),
    write: (name, value) =>
      attempt((storage) => {
        storage.setItem(PREFIX + name, value);
        return true;
      }, false),
    remove: (name) => attempt((storage) => storage.removeItem(PREFIX + name), undefined),
  };
}
