import type { Instruction, Text } from "../../program/instructions.ts";
import { lower } from "../lower.ts";
import type { PublicScope } from "../references.ts";
import { holds, rewrite } from "../rewrite.ts";
import type { Tree } from "../tree.ts";
import { isUsedCapture } from "./marks.ts";

export function lowerJinja(tree: Tree, scope: PublicScope): Instruction[] {
  const { text } = tree.source;
  const code = lower(tree, scope);
  if (!text.includes("\r") && !holds(code, isUsedCapture)) return code;
  return rewrite(code, (instruction) => {
    if (instruction.kind === "text") return withLineFeeds(text, instruction);
    if (!isUsedCapture(instruction)) return instruction;
    const { use, ...capture } = instruction;
    return [capture, use];
  });
}

/** Jinja prints every line break of a template as a line feed. */
function withLineFeeds(source: string, whole: Text): Instruction[] {
  const code: Instruction[] = [];
  let start = whole.start;
  for (const line of source.slice(whole.start, whole.end).split("\r")) {
    const end = start + line.length;
    if (line !== "") code.push({ kind: "text", start, end });
    if (end < whole.end && source[end + 1] !== "\n") {
      code.push({ kind: "constant", start: end, end: end + 1, text: "\n", argument: "" });
    }
    start = end + 1;
  }
  return code;
}
