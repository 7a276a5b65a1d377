// What can be done about a finding.

import { type Fix, parseTemplate, type Range } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { quote } from "@cuecard/core/diagnostics";
import { isWithin, relativePath } from "@cuecard/core/files";
import { isMap, isSeq } from "yaml";
import type { Document } from "./document.ts";
import { atInclude, type Edit, type Finding } from "./findings.ts";
import { type Holder, holdersOf } from "./names/declarations.ts";
import { linkAt } from "./pointed.ts";
import { writeText } from "./values-text.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** One thing that the user can choose. */
export interface Action {
  title: string;
  /** What it mends. */
  finding: Finding;
  /** It cannot change what the file means. */
  isSafe: boolean;
  edits: Edit[];
  /** The path of an empty file to make. */
  creates?: string;
}

type Step = Pick<Action, "title"> & Partial<Action>;

export function actionsIn(document: Document, range: Range): Action[] {
  const actions = document.owners.flatMap((owner) =>
    document.project.lint(owner).flatMap((found) => {
      const finding = found.path !== document.path && found.includedAt ? atInclude(found, found.includedAt) : found;
      if (finding.path !== document.path || finding.end < range.start || range.end < finding.start) return [];
      const steps = [...repairsOf(found), ...declarationFor(found, owner, document), ...partialFor(finding, document)];
      return steps.map((step): Action => ({ finding, isSafe: false, edits: [], ...step }));
    }),
  );
  return [...new Map(actions.map((action) => [JSON.stringify([action.title, action.edits]), action])).values()];
}

function repairsOf({ path, fix, suggestion, code }: Finding): Step[] {
  return [
    ...(fix ? [{ title: `Fix ${code}`, isSafe: true, edits: [{ path, ...fix }] }] : []),
    ...(suggestion ? [{ title: `Change to ${quote(suggestion.text)}`, edits: [{ path, ...suggestion }] }] : []),
  ];
}

function partialFor({ code, start }: Finding, document: Document): Step[] {
  const followed = code === "include_missing" ? linkAt(document, start) : undefined;
  const { root } = document.project;
  if (!followed || followed.file || !isWithin(root, followed.path)) return [];
  return [{ title: `Create ${relativePath(root, followed.path)}`, creates: followed.path }];
}

function declarationFor({ code, argument: name }: Finding, owner: Loaded, document: Document): Step[] {
  if (code !== "argument_undeclared" || name === undefined) return [];
  const { text, file } = owner.program.root;
  const holder = holdersOf(owner).findLast(({ form }) => form !== "uses");
  const isOptional = owner.template.arguments.find((argument) => argument.name === name)?.required === false;
  const edit = holder && addTo(holder, text, entryFor(holder, name, isOptional && owner.program.syntax !== "agent"));
  if (!edit) return [];
  // YAML has more forms than are written here, so the result is read before it is offered.
  const result = parseTemplate(text.slice(0, edit.start) + edit.text + text.slice(edit.end), {
    path: file,
    syntax: owner.program.syntax,
  });
  if (programOf(result).declared.length !== owner.program.declared.length + 1) return [];
  const where = owner.path === document.path ? "" : ` in ${relativePath(document.project.root, owner.path)}`;
  return [{ title: `Declare ${quote(name)}${where}`, edits: [{ path: owner.path, ...edit }] }];
}

/** A name that the body does not need stays optional. */
function entryFor({ node, form }: Holder, name: string, isOptional: boolean): string {
  const key = writeText(name);
  if (form === "picoschema") return `${key}${isOptional ? "?" : ""}: any`;
  if (form !== "arguments") return isSeq(node) ? `{ name: ${key} }` : `${key}: {}`;
  if (isSeq(node)) return isOptional ? `{ name: ${key}, optional: true }` : key;
  return `${key}: { ${isOptional ? "optional" : "required"}: true }`;
}

function addTo({ node, shift }: Holder, text: string, entry: string): Fix {
  const [from = 0, to = 0] = node.range ?? [];
  const written = text.slice(shift + from, shift + to);
  const insert = (before: string, added: string): Fix => {
    const at = shift + from + before.trimEnd().length;
    return { start: at, end: at, text: added };
  };
  if (!isMap(node) && !isSeq(node)) return insert(written.replace(/["']$/, ""), ` ${entry.split(":")[0]}`);
  if (node.flow) return insert(written.slice(0, -1), /,\s*.$/.test(written) ? ` ${entry}` : `, ${entry}`);
  const indent = text.slice(text.lastIndexOf("\n", shift + from) + 1, shift + from);
  const lineEnd = text.indexOf("\n", shift + from + written.trimEnd().length);
  return { start: lineEnd, end: lineEnd, text: `\n${indent}${isSeq(node) ? "- " : ""}${entry}` };
}
