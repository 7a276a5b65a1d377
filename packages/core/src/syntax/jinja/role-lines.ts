// In a `.prompty` template, a line such as `system:` starts a message.

import { quote } from "../../diagnostics/words.ts";
import type { Instruction, Print, Role, Text } from "../../program/instructions.ts";
import type { ProgramFile } from "../../program/program.ts";
import { NO_ROLE, ROLE_WORDS } from "../../runtime/jinja/role-line.ts";
import { withBodies } from "../rewrite.ts";
import { unsupported } from "./cursor.ts";

/** Whether only blanks follow on the printed line. Null if that depends on the values. */
type EndsLine = boolean | null;

const ROLES: readonly string[] = ["system", "user", "assistant"] satisfies Role[];
const LEAD = "[ \\t]*(?:#[ \\t]*)?";
const ROLE_LINE = new RegExp(
  `(?<![^\\n])${LEAD}(${ROLE_WORDS})(\\[[^\\n\\]]{0,500}\\])?[ \\t]*:[ \\t]*(?![^\\n])`,
  "gi",
);
const IMAGE = /!\[[^[\]]*\]\(/g;
const ONLY_LEAD = new RegExp(`^${LEAD}$`);

/** The code of a file, with its role lines. What a template has above the first is the system's. */
export function withRoleLines({ text, body, code }: ProgramFile, isTemplate: boolean): Instruction[] {
  const found = findRoleLines(text, code, true);
  return isTemplate ? [{ kind: "role", start: body.start, end: body.start, role: "system" }, ...found] : found;
}

function findRoleLines(source: string, code: readonly Instruction[], atEnd: EndsLine): Instruction[] {
  const pieces: Instruction[][] = [];
  let endsLine = atEnd;
  for (let index = code.length - 1; index >= 0; index--) {
    const instruction = code[index] as Instruction;
    const after = endsLine;
    if (instruction.kind === "text") {
      const text = source.slice(instruction.start, instruction.end);
      pieces.push(splitText(source, instruction, after), refusedImages(text, instruction.start));
      const [, next] = /^[ \t]*(.?)/s.exec(text) ?? [];
      if (next) endsLine = next === "\n";
    } else if (instruction.kind === "print") {
      pieces.push([standsForRole(source, code[index - 1], code[index + 1]) ? guarded(instruction) : instruction]);
      endsLine = false;
    } else if (instruction.kind === "capture" || instruction.kind === "set") {
      pieces.push([instruction]);
    } else {
      pieces.push([
        withBodies(instruction, (body) => findRoleLines(source, body, instruction.kind === "for" ? null : after)),
      ]);
      endsLine = instruction.kind === "constant" || null;
    }
  }
  return pieces.reverse().flat();
}

/** Prompty sends the picture, where we would send its markup. */
function refusedImages(text: string, offset: number): Instruction[] {
  return [...text.matchAll(IMAGE)].map(({ 0: opening, index }) => ({
    kind: "fail",
    start: offset + index,
    end: offset + index + opening.length,
    problem: unsupported("a Markdown image in Prompty", "send it with {{ media … }}, from a template in `rich`"),
  }));
}

/** Whether a value between these two has a line to itself, with a colon after it. */
function standsForRole(source: string, before: Instruction | undefined, after: Instruction | undefined): boolean {
  if (after?.kind !== "text" || !/^[ \t]*:[ \t]*(?:\n|$)/.test(source.slice(after.start, after.end))) return false;
  const lead = before?.kind === "text" ? source.slice(before.start, before.end) : "";
  return ONLY_LEAD.test(lead.slice(lead.lastIndexOf("\n") + 1));
}

function guarded(print: Print): Print {
  const { start, end } = print.value;
  const filters = [{ name: NO_ROLE.name, start, end, arguments: [] }];
  return { ...print, value: { kind: "pipeline", start, end, input: print.value, filters } };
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
