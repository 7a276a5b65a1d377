// A rename changes no render. Where it cannot be sure of that, it is refused.

import { type Diagnostic, parseTemplate, type Syntax } from "@cuecard/core";
import { readsAllValues } from "@cuecard/core/analysis";
import { quote } from "@cuecard/core/diagnostics";
import { relativePath } from "@cuecard/core/files";
import type { Document } from "./document.ts";
import type { Edit, FileRange } from "./findings.ts";
import { type Meaning, Names } from "./names/names.ts";
import { spellingOf } from "./names/scopes.ts";
import { casesOf, declarationsOf, inOrder, nameAt, named } from "./navigation.ts";
import { readsAlike, withEdits } from "./rehearsal.ts";
import { writeText } from "./values-text.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** Why there is no rename, as a sentence for the user. */
export interface Refusal {
  refusal: string;
}

const NO_NAME: Refusal = { refusal: "Only an argument, a loop's variable or a name that a tag binds can be renamed." };

/** The name that a rename at this offset would change. */
export function renameableAt(document: Document, offset: number): FileRange | Refusal {
  const mention = nameAt(document, new Names(document.owners), offset);
  if (!mention || !isAuthors(mention.meaning, document.tree.syntax)) return NO_NAME;
  return { path: mention.path, start: mention.start, end: mention.end };
}

export async function rename(document: Document, offset: number, newName: string): Promise<Edit[] | Refusal> {
  const names = new Names(document.owners);
  const mention = nameAt(document, names, offset);
  if (!mention || !isAuthors(mention.meaning, document.tree.syntax)) return NO_NAME;
  const oldName = spellingOf(mention.meaning.name);
  if (newName === oldName) return [];
  const family = await names.family(mention.meaning, document);
  const paths = new Set(family.map(({ path }) => path));
  const templates = names.templates.filter((loaded) => loaded.files.some((file) => paths.has(loaded.pathOf(file))));
  const shown = (path: string): string => relativePath(document.project.root, path);
  const refuse = (why: string): Refusal => ({ refusal: `Cannot rename ${quote(oldName)}: ${why}.` });

  const fixed = family.find((meaning) => !isAuthors(meaning, document.tree.syntax));
  if (fixed) return refuse(`in ${shown(fixed.path)} it is a field of a value, or a name of the language`);
  for (const { path } of family.filter(({ boundBy, mentions }) => !boundBy && mentions.length > 0)) {
    const includer = document.project.possibleIncluderOf(path);
    if (includer) return refuse(mayInclude(shown(includer), shown(path)));
  }
  const twins = document.project.twinsAmong(paths);
  if (twins) return refuse(`a link makes one file of ${twins.map(shown).join(" and ")}`);
  for (const syntax of new Set(templates.map(({ program }) => program.syntax))) {
    if (!isFreeName(newName, syntax)) return refuse(`${quote(newName)} cannot be a name in ${quote(syntax)}`);
  }
  for (const loaded of templates) {
    const doubt = doubtAbout(loaded, oldName, shown);
    if (doubt) return refuse(doubt);
    const reached = new Set(loaded.files.map((file) => loaded.pathOf(file)));
    if (names.isTaken(newName, reached)) return refuse(`${shown(loaded.path)} already uses ${quote(newName)}`);
  }

  const ranges: FileRange[] = family.flatMap(({ mentions }) => mentions);
  for (const meaning of family) {
    const declarations = declarationsOf(meaning);
    ranges.push(...declarations);
    for (const loaded of meaning.argumentOf) {
      if (declarations.length === 0 && loaded.program.declared.some(({ name }) => name === oldName))
        return refuse(`${shown(loaded.path)} takes its declaration from a schema in another place`);
      for (const { path, keys } of casesOf(document, loaded)) {
        if (!keys) return refuse(`${shown(path)} is not valid YAML`);
        if (named(newName, path, keys).length > 0) return refuse(`${shown(path)} already passes ${quote(newName)}`);
        ranges.push(...named(oldName, path, keys));
      }
    }
  }
  const edits = inOrder(ranges).map((range) => ({ ...range, text: newName }));
  // A name can be free and still change what stands around it, as `HOME` does to an agent's `$HOME`.
  const edited = withEdits(document.project, edits);
  for (const loaded of templates) {
    const renamed = await document.project.load(loaded.path, { buffers: edited });
    if (!readsAlike(loaded, renamed, oldName, newName))
      return refuse(`with ${quote(newName)} in its place, ${shown(loaded.path)} would be read in another way`);
  }
  return edits;
}

/** False for what the language names: `loop`, `llm`, and Handlebars' contexts, `history` and `@` values. */
function isAuthors({ name, boundBy }: Meaning, syntax: Syntax): boolean {
  if (boundBy) return boundBy.written !== null;
  return syntax === "dotprompt"
    ? !/^(?:@|this$|history$)/.test(spellingOf(name))
    : name !== "llm" || isFreeName(name, syntax);
}

/** Whether a tag with just this word prints an argument of that name, and YAML needs no quotes around it. */
function isFreeName(name: string, syntax: Syntax): boolean {
  if (name === "loop" || name.includes(".") || name.includes("$") || writeText(name) !== name) return false;
  const template = parseTemplate(`{{${name}}}`, { syntax });
  return (
    template.arguments[0]?.name === name &&
    template.validate().length === 0 &&
    !(syntax === "dotprompt" && name === "history")
  );
}

/** Why some use of the name may be out of sight. */
function doubtAbout(loaded: Loaded, name: string, shown: (path: string) => string): string | null {
  // A wrong call still shows what it reads. In Dotprompt it may open a block, and change the context.
  const hides = ({ code }: Diagnostic): boolean => loaded.program.syntax === "dotprompt" || !code.startsWith("filter_");
  const broken = loaded.files.find(
    ({ errors, text }) => errors && (errors.omitted > 0 || errors.kept.some(hides)) && text.includes(name),
  );
  if (broken) return `${shown(loaded.pathOf(broken))} has an error, which may hide a use of it`;
  if (readsAllValues(loaded.program))
    return `${shown(loaded.path)} reads all its values as one, as \`{{json this}}\` or a Mustache section does`;
  const reader = loaded.candidates.find(({ reads }) => reads.includes(name));
  return reader ? mayInclude(shown(loaded.path), shown(loaded.pathOf(reader))) : null;
}

function mayInclude(includer: string, partial: string): string {
  return `${includer} computes the path of an include, which may lead to ${partial}`;
}
