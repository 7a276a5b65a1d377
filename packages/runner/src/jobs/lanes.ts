import { Mutex } from "async-mutex";
import type { Operator } from "../operator.ts";
import { buffered } from "../presenters/buffered.ts";
import type { Lane, RunContext } from "./context.ts";

export interface OpenLane extends Lane {
  /** Shows what is still held back. */
  close(): Promise<void>;
}

/** A file that runs alone is shown as it streams. */
export function directLanes(main: Lane): () => OpenLane {
  return () => ({ ...main, close: async () => {} });
}

/** Parallel files are each shown whole. One that has to ask takes the screen, and keeps it until it ends. */
export function parallelLanes(main: Lane, { stopping }: RunContext): () => OpenLane {
  const screen = new Mutex();
  const asked = main.operator;
  return () => {
    const { presenter, flush } = buffered(main.presenter);
    let taken: Promise<() => void> | undefined;
    const takeScreen = (): Promise<() => void> => {
      taken ??= screen.acquire();
      return taken;
    };
    const operator: Operator | undefined = asked && {
      canApprove: asked.canApprove,
      readLine: () => asked.readLine(),
      async approve(request) {
        await takeScreen();
        return stopping.questions.runExclusive(async () => {
          if (stopping.isOver) return false;
          await flush();
          return stopping.unlessAborted(asked.approve(request));
        });
      },
    };
    const close = async (): Promise<void> => {
      const release = await takeScreen();
      await stopping.questions.runExclusive(flush).finally(release);
    };
    return { presenter, operator, close };
  };
}
