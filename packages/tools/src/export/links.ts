// A relative link is written from its own file, and the export lies in another folder.

import { unescape as unescapeUrl } from "node:querystring";
import type { Diagnostic, Template } from "@cuecard/core";
import { filesOf, programOf } from "@cuecard/core/analysis";
import { diagnosticAt, quote } from "@cuecard/core/diagnostics";
import { absolute, folderOf, type Host, isWithin, kindAt, relativePath, resolvePath } from "@cuecard/core/files";
import { codeDetector, type Source, toCleanText } from "@cuecard/core/text";
import { warning } from "./catalogue.ts";
import { isSkill, type Sibling } from "./siblings.ts";

/** All paths are absolute. */
export interface Move {
  host: Host;
  root: string;
  /** Where each template's file goes. */
  destinations: ReadonlyMap<string, string>;
}

/** In each, one group holds the path. */
const IN_PROSE = [
  // [text](path) and [label]: path, also in angle brackets
  /(?:\]\(|^ {0,3}\[[^\]\n]{1,200}\]:)[ \t]{0,8}(?:<([^<>\n]{1,1000})>|([^\s<>()]{1,1000}))/dgm,
  /\b(?:href|src)=["']([^"'\n]{1,1000})["']/dg,
  /(?<!\S)@(\.\.?\/[\w./-]{0,1000}\w)/dg,
];
/** A path in code is taken to be from the file only if it climbs. */
const IN_CODE = /`(\.\.\/[^\s`]{1,1000})`/dg;

/** The links that reach a file from the source, and will not from the export. The text is the user's, so it stays. */
export function findBrokenLinks(template: Template, siblings: readonly Sibling[], move: Move): Diagnostic[] {
  const { host, root, destinations } = move;
  const origin = absolute(host, template.path);
  const destination = destinations.get(origin) ?? origin;

  function check(source: Source, exportedAs: string): Diagnostic[] {
    return linksIn(source.text).flatMap(({ written, path, start }) => {
      const target = resolvePath(folderOf(absolute(host, source.file)), path);
      if (kindAt(host, target) === null || resolvePath(root, path) === target) return [];
      // A skill's own file that is not copied has a warning already.
      if (isSkill(origin) && isWithin(folderOf(origin), target)) return [];
      if (stillReaches(target, resolvePath(folderOf(exportedAs), path), destinations)) return [];
      const message = `the link to ${quote(written)} will be dead, since the export lies in another folder`;
      const help = `write it from the project's root, where the agent works: ${quote(relativePath(root, target))}`;
      return diagnosticAt(warning("export_link_broken", message, help), source, { start, end: start + written.length });
    });
  }

  const pages = siblings.filter(({ path }) => /\.md$/i.test(path));
  return [
    ...filesOf(programOf(template)).flatMap((file) => check(file, destination)),
    ...pages.flatMap(({ path, content }) =>
      check(
        { file: resolvePath(folderOf(template.path), path), text: toCleanText(content.toString()) },
        resolvePath(folderOf(destination), path),
      ),
    ),
  ];
}

/** Whether `reached` is the target, or will be its export, or its copy beside a skill. */
function stillReaches(target: string, reached: string, destinations: Move["destinations"]): boolean {
  if (reached === target || reached === destinations.get(target)) return true;
  for (let folder = target; folder !== folderOf(folder); folder = folderOf(folder)) {
    const skill = destinations.get(resolvePath(folder, "SKILL.md"));
    if (skill) return isSkill(skill) && resolvePath(folderOf(skill), relativePath(folder, target)) === reached;
  }
  return false;
}

function linksIn(text: string): { written: string; path: string; start: number }[] {
  const isInCode = codeDetector(text, { start: 0, end: text.length });
  const inProse = IN_PROSE.flatMap((pattern) => [...text.matchAll(pattern)]).filter(({ index }) => !isInCode(index));
  const matches = [...inProse, ...text.matchAll(IN_CODE)].sort((a, b) => a.index - b.index);
  return matches.flatMap(({ indices }) => {
    const [start, end] = indices?.[1] ?? indices?.[2] ?? [0, 0];
    const written = text.slice(start, end);
    const path = unescapeUrl(written.replace(/[#?].*/, ""));
    return /^(?:$|\/|[a-z][a-z\d+.-]*:)/i.test(path) ? [] : [{ written, path, start }];
  });
}
