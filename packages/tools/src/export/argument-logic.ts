// An agent can only put an argument's text in place. This finds the tags that do more with one.

import type { Diagnostic, Explanation, Range, Template } from "@cuecard/core";
import {
  assignedBy,
  clausesOf,
  type Expression,
  type Instruction,
  isRead,
  type Link,
  operandsOf,
  type ProgramFile,
  programOf,
  type Read,
  targetOf,
} from "@cuecard/core/analysis";
import { diagnosticAt, placeOf, quote } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";

/** The names that the template binds: to an argument's name, or to null for what is known while exporting. */
type Scope = ReadonlyMap<string, string | null>;

interface Position {
  file: ProgramFile;
  scope: Scope;
  via: Diagnostic["via"];
  /** What is printed here becomes a value, in which an argument's place is lost. */
  isCaptured: boolean;
}

const HELP =
  "an agent only puts an argument's text in place; print it as it is, or serve the template with `cuecard mcp`";

/** Null for a tag that only hands a value on, so that it depends on the expression. */
const READERS: Readonly<Record<Read["purpose"], string | null>> = {
  print: null,
  binding: null,
  set: "a `set`",
  test: "a branch",
  loop: "a loop",
  history: "a `messages` tag",
  media: "a `media` tag",
  mediaType: "a `media` tag",
  section: "a section",
  path: "an include's path",
};

/** With `render`, the branches that it did not take for this model are passed over. */
export function findArgumentLogic(template: Template, render: Explanation | null): Diagnostic[] {
  const program = programOf(template);
  const found: Diagnostic[] = [];
  const entered = new Set<string>();
  const arms = render?.spans.filter(({ kind }) => kind === "if") ?? [];
  const taken = new Set(arms.map(({ source }) => `${source.start}:${source.file}`));

  function check(read: Read, tag: Range, { file, scope, via, isCaptured }: Position): void {
    const isKept = isCaptured && read.purpose === "print";
    const reader = isKept ? "a `set` or `filter` block" : (READERS[read.purpose] ?? readerOf(read.expression));
    const name = argumentIn(read.expression, scope);
    if (reader === null || name === null) return;
    found.push(
      diagnosticAt(error("export_logic", `${reader} reads the argument ${quote(name)}`, HELP), file, tag, via),
    );
  }

  /** A computed path leads to whichever partials the render reached. */
  function partialsOf(link: Link, from: ProgramFile): ProgramFile[] {
    const target = targetOf(program, from, link);
    if (target) return [target].filter(isRead);
    const places = [...(render?.spans.map(({ source }) => source) ?? []), ...(render?.decisions ?? [])];
    const reached = new Set(places.map(({ file }) => file));
    return program.partials.filter(isRead).filter((partial) => partial !== from && reached.has(partial.file));
  }

  function enter(link: Link, { file, scope, via, isCaptured }: Position): void {
    for (const partial of partialsOf(link, file)) {
      const key = JSON.stringify([partial.key, isCaptured, ...scope]);
      if (entered.has(key)) continue;
      entered.add(key);
      visit(partial.code, { file: partial, scope, via: [...via, placeOf(file, link)], isCaptured });
    }
  }

  function visit(code: readonly Instruction[], outer: Position): void {
    let at = outer;
    for (const instruction of code) {
      for (const { tag, reads, locals, body } of clausesOf(instruction)) {
        for (const read of reads) check(read, tag, at);
        if (render && instruction.kind === "if" && !taken.has(`${tag.start}:${at.file.file}`)) continue;
        const scope = withBound(at.scope, locals, reads);
        if (instruction.kind === "include") enter(instruction, { ...at, scope });
        visit(body, { ...at, scope, isCaptured: at.isCaptured || instruction.kind === "capture" });
      }
      at = { ...at, scope: withBound(at.scope, assignedBy(instruction).surely) };
    }
  }

  const knowsModel = program.syntax === "rich" || program.syntax === "harn";
  const scope = new Map(knowsModel ? [["llm", null]] : []);
  visit(program.root.code, { file: program.root, scope, via: [], isCaptured: false });
  return found;
}

/** A name that one of `reads` binds stands for the argument that it was given. */
function withBound(scope: Scope, names: readonly string[], reads: readonly Read[] = []): Scope {
  const bound = names.map((name): [string, string | null] => [name, null]);
  for (const { binds, expression } of reads)
    if (binds !== undefined) bound.push([binds, argumentIn(expression, scope)]);
  return bound.length === 0 ? scope : new Map([...scope, ...bound]);
}

/** What an expression does to a value. Null for a bare name. */
function readerOf(expression: Expression): string | null {
  if (expression.kind === "path") return expression.steps.length === 0 ? null : "a key or index";
  return expression.kind === "pipeline" ? "a filter" : "an operator";
}

function argumentIn(expression: Expression, scope: Scope): string | null {
  if (expression.kind === "values") return "this";
  if (expression.kind === "path" && scope.get(expression.name) !== null)
    return scope.get(expression.name) ?? expression.name;
  return (
    operandsOf(expression)
      .map((operand) => argumentIn(operand, scope))
      .find((name) => name !== null) ?? null
  );
}
