// Not every editor tells a server of changes on disk, so this watches the folders of whatever has been read.

import { type FSWatcher, type WatchListener, watch } from "node:fs";
import { baseName, folderOf, type Host, isWithin, joinPath } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";

interface Folder {
  /** Null if it does not exist, or the system has no watcher to spare. */
  watcher: FSWatcher | null;
  /** The names in it that were asked about. */
  names: Set<string>;
  isListed: boolean;
}

/** A save or a checkout is many events. */
const GATHER_MS = 30;

/** The disk, as a host that takes absolute paths. `onChange` gets those of its answers that may no longer hold. */
export function watchedDisk(onChange: (paths: string[]) => void): Host {
  const folders = new Map<string, Folder>();
  const changed = new Set<string>();

  const flush = (): void => {
    const paths = [...changed];
    changed.clear();
    // A folder that is replaced takes its watcher with it. The next read starts another.
    for (const gone of paths.filter((path) => folders.has(path))) {
      for (const [path, { watcher }] of folders) {
        if (!isWithin(gone, path)) continue;
        watcher?.close();
        folders.delete(path);
      }
    }
    onChange(paths);
  };

  const watchFolder = (path: string): Folder => {
    const known = folders.get(path);
    if (known) return known;
    const folder: Folder = { watcher: null, names: new Set(), isListed: false };
    folders.set(path, folder);
    if (folderOf(path) !== path) watchPath(path);
    folder.watcher = startWatcher(path, (event, name) => {
      if (name !== null && !folder.isListed && !folder.names.has(name)) return;
      const child = joinPath(path, name ?? "");
      // What changes inside a folder is reported by its own watcher.
      if (event === "change" && folders.get(child)?.watcher) return;
      if (changed.size === 0) setTimeout(flush, GATHER_MS);
      changed.add(child);
    });
    return folder;
  };

  const watchPath = (path: string): string => {
    watchFolder(folderOf(path)).names.add(baseName(path));
    return path;
  };

  return {
    ...nodeHost,
    realPath: (path) => watchPath(nodeHost.realPath(path)),
    stat: (path) => nodeHost.stat(watchPath(path)),
    list: (path) => {
      watchFolder(path).isListed = true;
      return nodeHost.list(path);
    },
  };
}

function startWatcher(folder: string, onEvent: WatchListener<string>): FSWatcher | null {
  try {
    return watch(folder, { persistent: false }, onEvent).on("error", () => onEvent("rename", null));
  } catch {
    return null;
  }
}
