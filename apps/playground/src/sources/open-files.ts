import type { DropTarget } from "../assist/place-files.ts";
import type { DroppedFile } from "../assist/read-dropped.ts";
import { NOT_LOADED } from "../shell/later.tsx";
import type { Actions } from "../state/use-workspace.ts";

let lastMain: DroppedFile | undefined;

/** Opens all of the files, or says why it opens none. */
export async function openFiles(files: File[], target: DropTarget, actions: Actions): Promise<void> {
  const refuse = (text: string): void => actions.notify({ text, isProblem: true });
  const tools = await import("../assist/files.ts").catch(() => null);
  if (!tools) return refuse(NOT_LOADED);
  const { placeFiles, readDropped } = tools;
  const read = await Promise.all(files.map(readDropped));
  const opened = read.flatMap((file) => ("problem" in file ? [] : [file]));
  const problems = read.flatMap((file) => ("problem" in file ? [file.problem] : []));
  if (problems.length > 0) return refuse(problems.join(" "));

  actions.replace(
    (session) => {
      const placed = placeFiles(session, opened, target, lastMain);
      if ("problem" in placed) {
        refuse(placed.problem);
        return session;
      }
      lastMain = placed.main ?? lastMain;
      return placed.session;
    },
    `Opened ${opened.map(({ path }) => path).join(", ")}.`,
  );
}
