// The outline of an `agent` source, read by the rules of the agent whose folder it is in, or else by Claude Code's.

import type { Problem, Template } from "@cuecard/core";
import { fileOf, programOf } from "@cuecard/core/analysis";
import { diagnosticAt, quote } from "@cuecard/core/diagnostics";
import { codeDetector, type Range } from "@cuecard/core/text";
import { warning } from "./catalogue.ts";
import type { Input, Locate, Outline, Part } from "./outline.ts";
import { CLAUDE_VARIABLE, FILE_MENTION, SHELL_BLOCK, SHELL_LINE } from "./targets/claude.ts";
import { OPENCODE_SHELL } from "./targets/opencode-markers.ts";
import type { Target } from "./targets/target.ts";

/** A range that is not plain text. An `escape` is a character that the agent removes. */
type Token = Range & ({ kind: "escape" | "freeText" | "shellStart" | "shellEnd" } | { kind: "input"; input: Input });

const SHELL = new RegExp(`${SHELL_BLOCK.source}|${SHELL_LINE.source}`, "dg");
const NUMBERED = /\$(\d+)([.,]\d|[A-Za-z])?/g;

export function outlineAgent(template: Template, target: Target): Outline {
  const { source, body } = fileOf(template);
  const program = programOf(template);
  const outline: Outline = { template, parts: [], inputs: [], diagnostics: [] };
  const locatorOf =
    ({ start, end }: Range): Locate =>
    (problem, offset = 0, length = end) =>
      diagnosticAt(problem, source, { start: start + offset, end: Math.min(start + offset + length, end) });
  const warn = (problem: Problem, range: Range): void =>
    void outline.diagnostics.push(diagnosticAt(problem, source, range));
  const rangeOf = ({ index, 0: text }: RegExpExecArray): Range => ({
    start: body.start + index,
    end: body.start + index + text.length,
  });
  const written = ({ start, end }: Range): string => source.text.slice(start, end);

  const inputs: Input[] = program.declared.map((argument, position) => ({ ...argument, position }));
  const inputAt = (position: number, name = `argument ${position + 1}`): Input => {
    if (!inputs.some((input) => input.position === position)) inputs.push({ name, required: true, position });
    return inputs.find((input) => input.position === position) as Input;
  };
  const inputNamed = (name: string): Input =>
    inputs.find((input) => input.name === name) ??
    inputAt(Math.max(-1, ...inputs.map(({ position }) => position)) + 1, name);

  const tokens: Token[] = [];
  const isEscaped = ({ start }: Range): boolean => {
    const escaped =
      program.dialect === undefined &&
      source.text[start - 1] === "\\" &&
      source.text[start - 2] !== "\\" &&
      /^\$[^{]/.test(source.text.slice(start, start + 2));
    if (escaped) tokens.push({ kind: "escape", start: start - 1, end: start });
    return escaped;
  };

  let covered = body.start;
  for (const node of program.root.code) {
    const range = { start: node.start, end: node.end };
    // The parser has left out the escapes of a known agent.
    if (node.start > covered) tokens.push({ kind: "escape", start: covered, end: node.start });
    covered = node.end;
    if (node.kind === "freeText" && !node.appended && !isEscaped(node)) {
      tokens.push(
        node.index === null ? { ...range, kind: "freeText" } : { ...range, kind: "input", input: inputAt(node.index) },
      );
    } else if (node.kind === "placeholder" && !isEscaped(node)) {
      if (node.whenMissing === "fail" || written(node).startsWith("${"))
        tokens.push({ ...range, kind: "input", input: inputNamed(node.name) });
      else if (node.whenMissing === "warn") {
        warn(
          warning(
            "export_differs",
            `${quote(node.name)} is not declared, so it stays as it is written`,
            "to fill it, list it under `arguments`",
          ),
          node,
        );
      }
    }
  }
  const isInCode = codeDetector(source.text, body);
  // Where no folder names the agent, a render leaves `$1` alone. An export has to choose, and says how.
  for (const match of program.dialect ? [] : template.body.matchAll(NUMBERED)) {
    const [, digits = "", amount] = match;
    const { start } = rangeOf(match);
    const range = { start, end: start + 1 + digits.length };
    const isInMarker = tokens.some((token) => token.start <= start && start < token.end);
    // An amount of money, or a field in a script, is text that the author forgot to escape.
    if (isInMarker || isEscaped(range) || amount || digits.length > 1) continue;
    const isArgument = !isInCode(start);
    if (isArgument) tokens.push({ ...range, kind: "input", input: inputAt(Number(digits)) });
    const reading = isArgument
      ? `argument ${Number(digits) + 1}, as Claude Code counts`
      : "text, since it stands in code";
    const help = `write $ARGUMENTS[${digits}] for the argument, or \\$${digits} for the text`;
    warn(warning("export_differs", `\`$${digits}\` is taken as ${reading}`, help), range);
  }
  for (const match of template.body.matchAll(program.dialect === "opencode" ? OPENCODE_SHELL : SHELL)) {
    const { start, end } = rangeOf(match);
    const [from, to] = match.indices?.[1] ?? match.indices?.[2] ?? [0, 0];
    tokens.push(
      { kind: "shellStart", start, end: body.start + from },
      { kind: "shellEnd", start: body.start + to, end },
    );
  }
  for (const match of template.body.matchAll(CLAUDE_VARIABLE)) {
    warn(
      warning("export_differs", `only Claude Code fills \`${match[0]}\`, so it stays as it is written`),
      rangeOf(match),
    );
  }
  const [mention] = target.attachesFiles ? [] : template.body.matchAll(FILE_MENTION);
  if (mention)
    warn(
      warning("export_differs", `\`${mention[0]}\` stays text: the model has to open such files itself`),
      rangeOf(mention),
    );

  let at = body.start;
  const add = (range: Range, kind: Pick<Part, "kind">): void => {
    if (range.end > range.start)
      outline.parts.push({ ...kind, text: written(range), locate: locatorOf(range) } as Part);
  };
  for (const token of tokens.sort((a, b) => a.start - b.start)) {
    if (token.start < at) continue;
    add({ start: at, end: token.start }, { kind: "text" });
    if (token.kind !== "escape") add(token, token as Pick<Part, "kind">);
    at = token.end;
  }
  add({ start: at, end: body.end }, { kind: "text" });
  outline.inputs = inputs.sort((a, b) => a.position - b.position);
  return outline;
}
