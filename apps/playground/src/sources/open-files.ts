import { type DropTarget, placeFiles } from "../assist/place-files.ts";
import { type DroppedFile, readDropped } from "../assist/read-dropped.ts";
import type { Actions } from "../state/use-workspace.ts";

let lastMain: DroppedFile | undefined;

/** Opens all of the files, or says why it opens none. */
export async function openFiles(files: File[], target: DropTarget, actions: Actions): Promise<void> {
  const read = await Promise.all(files.map(readDropped));
  const refuse = (text: string): void => actions.notify({ text, isProblem: true });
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
