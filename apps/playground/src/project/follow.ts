// Brings what changed on disk into a session, around the edits that were made in the page.

import { diff3Merge } from "node-diff3";
import type { DiskLink, Session } from "../session/session.ts";
import { toYaml } from "../values/yaml-text.ts";
import { VALUES_PATH } from "../worker/protocol.ts";
import { filesOfLoaded, type Loaded, type TestCase, textsOf, withLoaded } from "./loaded.ts";

export interface Followed {
  session: Session;
  /** The files whose same lines changed in both places. They keep the page's text until the user chooses. */
  conflicts: string[];
}

export function openFromDisk(session: Session, root: string, name: string, loaded: Loaded): Session {
  const opened = withLoaded(session, loaded);
  const disk = {
    root,
    name,
    syntax: opened.syntax,
    testCase: null,
    texts: Object.fromEntries(textsOf(opened)),
    values: "",
  };
  const [first] = loaded.cases ?? [];
  return first ? withCase(opened, disk, first) : { ...opened, disk };
}

/** A case that names no model is tested with none. */
export function withCase(session: Session, disk: DiskLink, { name, values: json, model, budget }: TestCase): Session {
  const values = toYaml(json);
  return { ...session, values, model: model ?? "", budget, disk: { ...disk, testCase: name, values, model, budget } };
}

/** Whether a text differs from what the disk last held. */
export function isEdited(session: Session, { texts, testCase, values }: DiskLink): boolean {
  const own = textsOf(session);
  const differs = own.size !== Object.keys(texts).length || [...own].some(([path, text]) => texts[path] !== text);
  return differs || (testCase !== null && session.values !== values);
}

/** `winner` settles every conflict. */
export function follow(session: Session, disk: DiskLink, loaded: Loaded, winner?: "page" | "disk"): Followed {
  const conflicts: string[] = [];
  /** The page's new text, and the one that it now counts as an edit of. Undefined is a file that is not there. */
  const reconcile = (
    path: string,
    mine?: string,
    base?: string,
    theirs?: string,
  ): [string | undefined, string | undefined] => {
    if (theirs === base || theirs === mine) return [mine, theirs];
    if (mine === base || mine === undefined) return [theirs, theirs];
    const merged = theirs === undefined ? mine : merge(mine, base ?? "", theirs);
    if (merged === null && !winner) conflicts.push(path);
    return merged === null && !winner ? [mine, base] : [merged ?? (winner === "page" ? mine : theirs), theirs];
  };

  const files = filesOfLoaded(loaded);
  // The template's file may have been renamed, as from fix.md to fix.prompt.
  const renamed = (texts: Iterable<[string, string]>): Map<string, string> =>
    new Map([...texts].map(([path, text]) => [path === session.path ? files.path : path, text]));
  const [mine, base, theirs] = [renamed(textsOf(session)), renamed(Object.entries(disk.texts)), textsOf(files)];
  const [texts, bases] = [new Map<string, string>(), new Map<string, string>()];
  for (const path of new Set([...mine.keys(), ...theirs.keys()])) {
    const [text, newBase] = reconcile(path, mine.get(path), base.get(path), theirs.get(path));
    if (text !== undefined) texts.set(path, text);
    if (newBase !== undefined) bases.set(path, newBase);
  }
  const next: Session & { disk: DiskLink } = {
    ...session,
    path: files.path,
    project: files.project,
    syntax: disk.syntax === files.syntax ? session.syntax : files.syntax,
    template: texts.get(files.path) ?? "",
    partials: [...texts].filter(([path]) => path !== files.path).map(([path, text]) => ({ path, text })),
    disk: { ...disk, syntax: files.syntax, texts: Object.fromEntries(bases) },
  };

  const testCase = loaded.cases?.find(({ name }) => name === disk.testCase);
  if (testCase) {
    const { model, budget } = testCase;
    const [values = "", newBase = ""] = reconcile(VALUES_PATH, session.values, disk.values, toYaml(testCase.values));
    next.values = values;
    if (model !== disk.model) next.model = model ?? "";
    if (budget !== disk.budget) next.budget = budget;
    next.disk = { ...next.disk, values: newBase, model, budget };
  } else if (loaded.cases) {
    next.disk.testCase = null;
  }
  return { session: next, conflicts };
}

/** Null if both changed the same lines. */
function merge(mine: string, base: string, theirs: string): string | null {
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"), { excludeFalseConflicts: true });
  return regions.some(({ conflict }) => conflict) ? null : regions.flatMap(({ ok = [] }) => ok).join("\n");
}
