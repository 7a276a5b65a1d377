// In a `.prompty` template, a line such as `system:` starts a message.

import { quote } from "../../diagnostics/words.ts";
import type { Instruction, Role, Text } from "../../program/instructions.ts";
import type { ProgramFile } from "../../program/program.ts";
import { withBodies } from "../rewrite.ts";
import { unsupported } from "./cursor.ts";

/** Whether only blanks follow on the printed line. Null if that depends on the values. */
type EndsLine = boolean | null;

const ROLES: readonly string[] = ["system", "user", "assistant"] satisfies Role[];
const ROLE_LINE =
  /(?<![^\n])[ \t]*(?:#[ \t]*)?(system|user|assistant|developer|function|tool)(\[[^\n\]]*\])?[ \t]*:[ \t]*(?![^\n])/gi;

/** The code of a file, with its role lines. What a template has above the first is the system's. */
export function withRoleLines({ text, body, code }: ProgramFile, isTemplate: boolean): Instruction[] {
  const found = findRoleLines(text, code, true);
  return isTemplate ? [{ kind: "role", start: body.start, end: body.start, role: "system" }, ...found] : found;
}

function findRoleLines(source: string, code: readonly Instruction[], atEnd: EndsLine): Instruction[] {
  const pieces: Instruction[][] = [];
  let endsLine = atEnd;
  for (const instruction of code.toReversed()) {
    const after = endsLine;
    if (instruction.kind === "text") {
      pieces.push(splitText(source, instruction, after));
      const [, next] = /^[ \t]*(.?)/s.exec(source.slice(instruction.start, instruction.end)) ?? [];
      if (next) endsLine = next === "\n";
    } else if (instruction.kind === "capture" || instruction.kind === "set") {
      pieces.push([instruction]);
    } else {
      pieces.push([
        withBodies(instruction, (body) => findRoleLines(source, body, instruction.kind === "for" ? null : after)),
      ]);
      endsLine = instruction.kind === "print" ? false : instruction.kind === "constant" ? true : null;
    }
  }
  return pieces.reverse().flat();
}

function splitText(source: string, whole: Text, atEnd: EndsLine): Instruction[] {
  const code: Instruction[] = [];
  let done = whole.start;
  for (const { 0: line, 1: name = "", 2: attributes, index } of source
    .slice(whole.start, whole.end)
    .matchAll(ROLE_LINE)) {
    const start = whole.start + index;
    const end = start + line.length;
    const endsLine = end < whole.end || atEnd;
    if (endsLine === false) continue;
    if (done < start) code.push({ kind: "text", start: done, end: start });
    done = end;
    const role = name.toLowerCase();
    if (endsLine && !attributes && ROLES.includes(role)) {
      code.push({ kind: "role", start, end, role: role as Role, ...(index === 0 && { needsLineStart: true }) });
    } else {
      const problem = endsLine
        ? unsupported(`the role line ${quote(line.trim())}`, "write `system:`, `user:` or `assistant:`")
        : unsupported("a role line that runs into a tag", "leave a line break after the colon");
      code.push({ kind: "fail", start, end, problem });
    }
  }
  if (done < whole.end) code.push({ kind: "text", start: done, end: whole.end });
  return code;
}
