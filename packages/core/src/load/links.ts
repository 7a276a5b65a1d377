import { linksOf, mediaKeysOf } from "../analysis/includes.ts";
import { compileBody, compilePartial, compileReferenced, type FileContext } from "../compiler/compile-file.ts";
import type { ProgramFile } from "../program/program.ts";
import { literalPathOf } from "../runtime/files.ts";
import type { Range } from "../source/source.ts";
import { TRAITS } from "../syntax/syntaxes.ts";

/** What one text asks to have loaded. */
export interface Links {
  /** The paths as they are written. Null stands for a path that is computed. */
  includes: readonly (string | null)[];
  references: readonly string[];
  media: readonly string[];
}

const NO_LINKS: Links = { includes: [], references: [], media: [] };
const MAY_LINK = /include|extends|media|\{\{[~#]*>/;

/** Without a `body`, the text is a partial. */
export function linksOfTemplate(key: string, text: string, context: FileContext, body?: Range): Links {
  // Most templates name no other text, and listing a folder should not have to parse them.
  const { hasLogic, hasReferences } = TRAITS[context.grammar.syntax];
  if (!(hasReferences && text.includes(">>>")) && !(hasLogic && MAY_LINK.test(text))) return NO_LINKS;
  const source = { file: key, text };
  return linksIn(body ? compileBody(key, source, body, context) : compilePartial(key, source, context));
}

export function linksOfReferenced(key: string, text: string, context: FileContext): Links {
  return linksIn(compileReferenced(key, { file: key, text }, context));
}

function linksIn(file: ProgramFile): Links {
  const includes = new Set<string | null>();
  const references: string[] = [];
  for (const link of linksOf(file.code)) {
    if (link.kind === "reference") {
      references.push(link.key);
    } else {
      includes.add(literalPathOf(link));
    }
  }
  return { includes: [...includes], references, media: mediaKeysOf(file) };
}
