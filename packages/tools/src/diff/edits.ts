// Regroups the prompts' changes, so that a reader meets each edit once.

import { borrowTexts } from "./borrow.ts";
import { editedFiles } from "./causes.ts";
import type { Edit } from "./comparison.ts";
import { differencesOf, inHeading } from "./differences.ts";
import { changedLines, formatHunks, type Hunk } from "./hunks.ts";
import { type Both, type Cases, renderBoth } from "./renders.ts";
import { hunksOfFile, type UsedFile } from "./used-file.ts";
import type { Version } from "./version.ts";

export interface Changed {
  name: string;
  versions: Both<Version | null>;
  causes: string[];
  hunks: Hunk[];
}

/** An edited file, and the prompts that hold it. */
interface Reach {
  file: Both<UsedFile>;
  prompts: string[];
  /** By path, the files that it brings into a prompt that did not hold them. */
  gained: Map<string, UsedFile>;
}

export async function editsOf(changes: readonly Changed[], cases: Both<Cases>): Promise<Edit[]> {
  const shared = new Map([...reachOf(changes)].filter(([, { prompts }]) => prompts.length > 1));
  const ofShared = [...shared].map(([path, { prompts, file, gained }]) => ({
    files: [path],
    prompts,
    hunks: [
      ...hunksOfFile("template", file.before, file.after),
      ...[...gained].flatMap(([other, used]) => hunksOfFile(`now includes ${other}`, undefined, used)),
    ],
  }));
  const told = new Set(ofShared.flatMap(({ hunks }) => changedLines(hunks)).filter((line) => /^\+.*\S/.test(line)));
  const alike = new Map<string, { files: Set<string>; prompts: string[]; hunks: Hunk[] }>();
  for (const change of changes) {
    const hunks = await beyond(shared, change, cases);
    if (hunks.length === 0) continue;
    const key = changedLines(hunks).join("\n");
    const edit = alike.get(key) ?? { files: new Set(), prompts: [], hunks };
    alike.set(key, edit);
    edit.prompts.push(change.name);
    const own = change.causes.filter((path) => !shared.has(path));
    for (const path of own.length > 0 ? own : change.causes) edit.files.add(path);
  }
  const rest = [...alike.values()].map((edit) => ({
    ...edit,
    hunks: edit.hunks.map((hunk) => withoutEchoes(hunk, told)),
  }));
  return [...ofShared, ...rest]
    .map(({ files, prompts, hunks }) => ({ files: [...files], prompts, diff: formatHunks(hunks) }))
    .sort((a, b) => b.prompts.length - a.prompts.length);
}

/** Ends a hunk's context short of the lines that a shared edit added. */
function withoutEchoes({ title, lines }: Hunk, told: ReadonlySet<string>): Hunk {
  const isChange = (line: string): boolean => !line.startsWith(" ");
  const isEcho = (line: string): boolean => told.has(`+${line.slice(1)}`);
  const [first, last] = [lines.findIndex(isChange), lines.findLastIndex(isChange)];
  const start = lines.findLastIndex((line, index) => index < first && isEcho(line)) + 1;
  const end = lines.findIndex((line, index) => index > last && isEcho(line));
  return { title, lines: lines.slice(start, end === -1 ? undefined : end) };
}

function reachOf(changes: readonly Changed[]): Map<string, Reach> {
  const reach = new Map<string, Reach>();
  for (const { name, versions } of changes) {
    const { before, after } = versions;
    if (!before || !after) continue;
    for (const [path, file] of editedFiles({ before, after })) {
      const found: Reach = reach.get(path) ?? { file, prompts: [], gained: new Map() };
      reach.set(path, found);
      found.prompts.push(name);
      for (const other of after.broughtInBy(file.after)) {
        const used = after.files.get(other);
        if (used && !before.files.get(other)?.parts.length) found.gained.set(other, used);
      }
    }
  }
  return reach;
}

/** What would differ in a prompt if the shared files had been edited already. */
async function beyond(shared: ReadonlyMap<string, Reach>, change: Changed, cases: Both<Cases>): Promise<Hunk[]> {
  const { before, after } = change.versions;
  const keys = change.causes.flatMap((path) => shared.get(path)?.file.after.whole.key ?? []);
  if (!before || !after || keys.length === 0) return change.hunks;
  const isTold = (path: string): boolean =>
    shared.has(path) || change.causes.some((cause) => shared.get(cause)?.gained.has(path));
  if (change.causes.every(isTold)) return inHeading(change.versions);
  // A template's own text cannot be lent, and to say a thing twice is better than never.
  if (shared.has(after.template.path)) return change.hunks;
  const versions = { before: borrowTexts(before, after, keys), after };
  return differencesOf(versions, await renderBoth(versions, cases));
}
