import { useEffect, useState } from "react";
import type { ProjectState } from "./loaded.ts";

const LOOK_EVERY_MS = 300;
const RETRY_MS = 2000;

/** Null if the server has stopped. */
export async function askProject(name: string | undefined): Promise<string | null> {
  const query = name === undefined ? "" : `?template=${encodeURIComponent(name)}`;
  try {
    const response = await fetch(`./project${query}`);
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

export interface Watched {
  /** The template that it was asked for. */
  name: string | undefined;
  state: ProjectState | null;
  isConnected: boolean;
}

/** The project as it is on disk. It asks again and again: a connection that stays open would use up one of a browser's six. */
export function useProject(name: string | undefined): Watched {
  const [watched, setWatched] = useState<Watched>({ name, state: null, isConnected: true });
  useEffect(() => {
    let timer: number | undefined;
    let isEnded = false;
    let last: string | null | undefined;
    const look = async (): Promise<void> => {
      const json = document.hidden && last !== undefined ? last : await askProject(name);
      if (isEnded) return;
      if (json !== last) {
        const state: ProjectState | null = json === null ? null : JSON.parse(json);
        setWatched((old) => (state ? { name, state, isConnected: true } : { ...old, isConnected: false }));
      }
      last = json;
      timer = window.setTimeout(look, json === null ? RETRY_MS : LOOK_EVERY_MS);
    };
    void look();
    return () => {
      isEnded = true;
      clearTimeout(timer);
    };
  }, [name]);
  return watched;
}
