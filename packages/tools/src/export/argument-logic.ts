// An agent can only put an argument's text in place. This finds the tags that do more with one.

import type { Diagnostic, Explanation, Template } from "@cuecard/core";
import {
  type Expression,
  filesOf,
  findPartial,
  isUnit,
  literalPathOf,
  type Node,
  programOf,
  type Unit,
} from "@cuecard/core/analysis";
import { diagnosticAt, placeOf, quote } from "@cuecard/core/diagnostics";
import type { Range } from "@cuecard/core/text";
import { error } from "./catalogue.ts";

/** The names that a loop or `with` binds: to an argument's name, or to null for what is known while exporting. */
type Scope = ReadonlyMap<string, string | null>;

interface Position {
  unit: Unit;
  scope: Scope;
  via: Diagnostic["via"];
}

const HELP =
  "an agent only puts an argument's text in place; print it as it is, or serve the template with `cuecard mcp`";

/** The template, and every partial and referenced text that was loaded for it, by the name that spans give it. */
export function unitsOf(template: Template): Map<string, Unit> {
  const program = programOf(template);
  const partials = Object.keys(program.options.files ?? {}).map((key) =>
    findPartial(program, program.root, `@/${key}`),
  );
  const found = [program.root, ...partials.filter(isUnit), ...filesOf(program).map(({ unit }) => unit)];
  return new Map(found.map((unit) => [unit.file, unit]));
}

/** With `render`, the branches that it did not take for this model are passed over. */
export function findArgumentLogic(template: Template, render: Explanation | null): Diagnostic[] {
  const program = programOf(template);
  const found: Diagnostic[] = [];
  const entered = new Set<string>();
  const arms = render?.spans.filter(({ kind }) => kind === "if") ?? [];
  const taken = new Set(arms.map(({ source }) => `${source.start}:${source.file}`));

  function refuse(reader: string, expression: Expression, tag: Range, { unit, scope, via }: Position): void {
    const name = argumentIn(expression, scope);
    if (name === null) return;
    const problem = error("export_logic", `${reader} reads the argument ${quote(name)}`, HELP);
    found.push(diagnosticAt(problem, unit, tag, via));
  }

  function allowOnlyName(value: Expression, tag: Range, at: Position): void {
    if (value.kind === "path" && value.steps.length === 0) return;
    refuse(
      value.kind === "pipeline" ? "a filter" : value.kind === "path" ? "a key or index" : "an operator",
      value,
      tag,
      at,
    );
  }

  function partialsOf(path: string | null, from: Unit): Unit[] {
    if (path !== null) return [findPartial(program, from, path)].filter(isUnit);
    const places = [...(render?.spans.map(({ source }) => source) ?? []), ...(render?.decisions ?? [])];
    const reached = new Set(places.map(({ file }) => file));
    return [...unitsOf(template).values()].filter(
      (unit) => unit !== program.root && unit !== from && reached.has(unit.file),
    );
  }

  function visit(nodes: readonly Node[], at: Position): void {
    const { unit, scope, via } = at;
    for (const node of nodes) {
      if (node.kind === "output") allowOnlyName(node.value, node, at);
      else if (node.kind === "messages") refuse("a `messages` tag", node.value, node, at);
      else if (node.kind === "section") {
        for (const { value } of node.bindings) refuse("a section", value, node, at);
        visit(node.body, at);
      } else if (node.kind === "if") {
        for (const arm of node.arms) if (arm.value) refuse("a branch", arm.value, arm, at);
        for (const arm of node.arms) {
          if (!render || taken.has(`${arm.start}:${unit.file}`)) visit(arm.body, at);
        }
      } else if (node.kind === "for") {
        refuse("a loop", node.value, node, at);
        const own = ["loop", node.name, node.key ?? node.name].map((name) => [name, null] as const);
        visit(node.body, { ...at, scope: new Map([...scope, ...own]) });
        visit(node.arms[1]?.body ?? [], at);
      } else if (node.kind === "include") {
        refuse("an include's path", node.value, node, at);
        for (const { value } of node.bindings) allowOnlyName(value, node, at);
        const bound = node.bindings.map(({ name, value }) => [name, argumentIn(value, scope)] as const);
        const inner = new Map([...scope, ...bound]);
        for (const partial of partialsOf(literalPathOf(node), unit)) {
          const key = JSON.stringify([partial.key, ...inner]);
          if (entered.has(key)) continue;
          entered.add(key);
          visit(partial.nodes, { unit: partial, scope: inner, via: [...via, placeOf(unit, node)] });
        }
      }
    }
  }

  visit(program.root.nodes, { unit: program.root, scope: new Map([["llm", null]]), via: [] });
  return found;
}

function argumentIn(expression: Expression, scope: Scope): string | null {
  if (expression.kind === "path" && scope.get(expression.name) !== null)
    return scope.get(expression.name) ?? expression.name;
  return (
    operandsOf(expression)
      .map((operand) => argumentIn(operand, scope))
      .find((name) => name !== null) ?? null
  );
}

function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case "literal":
      return [];
    case "path":
      return expression.steps.map(({ key }) => key).filter((key) => typeof key === "object");
    case "pipeline":
      return [expression.input, ...expression.filters.flatMap((filter) => filter.arguments)];
    default:
      return expression.operands;
  }
}
