// Dotprompt's helpers that shape the messages, and partials.

import { error } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression } from "../../program/expressions.ts";
import type { Binding, Include, Instruction, Role } from "../../program/instructions.ts";
import { HISTORY_NAME } from "../../runtime/names.ts";
import type { Range } from "../../source/source.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import type { Call } from "./calls.ts";
import { applied, GIVEN_CONTEXT, stepsInto } from "./contexts.ts";
import type { Expressions } from "./expressions.ts";
import { LOOP_DATA, type Scope } from "./scope.ts";
import type { Tag } from "./statements.ts";

/** What the tags of one file are lowered with. */
export interface Lowering {
  readonly builder: TreeBuilder;
  readonly scope: Scope;
  readonly expressions: Expressions;
  callOf(tag: Tag): Call | null;
}

const ROLES = new Map<unknown, Role>([
  ["system", "system"],
  ["user", "user"],
  ["model", "assistant"],
  ["assistant", "assistant"],
]);

/** Null if it prints nothing. */
export function lowerHelperTag(lowering: Lowering, helper: string, tag: Tag, call: Call): Instruction | null {
  const { builder, expressions } = lowering;
  switch (helper) {
    case "role":
      return (expressions.fits(call, 1) && lowerRole(builder, tag, call)) || brokenTag(lowering, tag, call);
    case "history":
      return expressions.fits(call, 0) ? lowerHistory(builder, tag) : brokenTag(lowering, tag, call);
    case "media":
      return lowerMedia(lowering, tag, call) ?? brokenTag(lowering, tag, call);
    case "section":
      return expressions.fits(call, 1) && call.operands[0]?.kind === "constant" ? null : brokenTag(lowering, tag, call);
    default: {
      const help = "remove it; for a value of this name, write {{this.log}}";
      builder.report(
        error("construct_unsupported", "`log` is not supported, since a render writes nowhere", help),
        tag,
      );
      return brokenTag(lowering, tag, call);
    }
  }
}

/** It never runs, but what it names counts as read. */
export function brokenTag({ expressions }: Lowering, { start, end }: Range, call: Call): Instruction {
  return { kind: "broken", start, end, body: [{ kind: "print", start, end, value: expressions.broken(call) }] };
}

function lowerRole(builder: TreeBuilder, { start, end }: Range, { operands: [operand] }: Call): Instruction | null {
  const role = operand?.kind === "constant" && ROLES.get(operand.value);
  if (role) return { kind: "role", start, end, role };
  const written = operand?.kind === "constant" ? String(operand.value) : null;
  const problem =
    written === null
      ? error("role_invalid", "a value cannot choose a role", 'write it in quotes: {{#if mine}}{{role "user"}}{{/if}}')
      : error(
          "role_invalid",
          `there is no role ${quote(written)}`,
          `${didYouMean(written, ["system", "user", "model"])}the roles are "system", "user" and "model"`,
        );
  builder.report(problem, operand ?? { start, end });
  return null;
}

/** What follows the history is the model's, until a `role` says otherwise. */
function lowerHistory(builder: TreeBuilder, { start, end }: Range): Instruction {
  const step = { start, end, key: HISTORY_NAME };
  const history = stepsInto({ kind: "values", start, end }, [step], builder.grammar.isPartial === true);
  const messages: Instruction = { kind: "messages", start, end, value: applied(history, "as messages", step) };
  const arm = { start, end, condition: history, label: HISTORY_NAME, body: [messages] };
  const body: Instruction[] = [
    { kind: "if", start, end, arms: [arm], otherwise: null },
    { kind: "role", start, end, role: "assistant" },
  ];
  return { kind: "scope", start, end, bindings: [], body };
}

function lowerMedia({ builder, expressions }: Lowering, { start, end }: Range, call: Call): Instruction | null {
  const pairs = expressions.pairsOf(call);
  const [url, type] = ["url", "contentType"].map((wanted) => pairs.find(({ name }) => name === wanted)?.value);
  if (!url) {
    const help = "write {{media url=photo}}; for a value of this name, write {{this.media}}";
    builder.report(error("tag_invalid", "`media` needs a `url`", help), call);
  }
  if (!url || !expressions.fits(call, 0, ["url", "contentType"])) return null;
  const value = expressions.lower(url);
  return { kind: "media", start, end, value, type: type ? expressions.lower(type) : null, isTypeOptional: true };
}

/**
 * Its bindings are what the tag offers: the context, the turn of the loop around it, and its pairs. Once the partial is
 * compiled, `bindPartials` puts what that reads in their place.
 */
export function lowerPartial(lowering: Lowering, tag: Tag, call: Call): Include | null {
  const { builder, scope, expressions } = lowering;
  const { start, end, indent } = tag;
  const { head, operands } = call;
  if (head.spelling === "@partial-block") {
    const help = "move the block's text into a partial of its own";
    builder.report(error("construct_unsupported", "`@partial-block` is not supported", help), head);
    return null;
  }
  if (operands[1]) {
    builder.report(
      error("tag_invalid", "a partial takes one context", "give further values names, as in tone=tone"),
      operands[1],
    );
    return null;
  }
  const offer = (name: string, value: Expression): Binding => ({ start, end, name, value });
  const turn = scope.isInLoop ? LOOP_DATA.map((name) => offer(`@${name}`, scope.offerData(name, tag))) : [];
  const pairs = expressions.pairsOf(call).map((pair): Binding => ({ ...pair, value: expressions.lower(pair.value) }));
  const context = givenContext(lowering, call);
  const path: Expression = { kind: "literal", start: head.start, end: head.end, value: head.spelling };
  const include: Include = {
    kind: "include",
    start,
    end,
    path,
    bindings: [offer(GIVEN_CONTEXT, context), ...turn, ...pairs],
  };
  return indent ? { ...include, indent } : include;
}

/** A path is not made `whole` yet, so that what the partial reads of it stays a path. */
function givenContext({ scope, expressions }: Lowering, { head, operands: [operand] }: Call): Expression {
  if (!operand) return scope.contextAt(0, head);
  return operand.kind === "path" ? scope.resolve(operand) : expressions.lower(operand);
}
