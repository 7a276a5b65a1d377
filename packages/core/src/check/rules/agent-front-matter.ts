// Front matter that cuecard reads as it was meant, but for which an agent may skip the file.

import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import { kindOf } from "../../runtime/values.ts";
import { baseName, folderOf, normalizePath } from "../../source/paths.ts";
import type { Range } from "../../source/source.ts";
import type { Entry } from "../../template/entry.ts";
import { quotingFix } from "../../template/front-matter.ts";
import type { Subject } from "../rule.ts";

type Code = "argument_hint_invalid" | "skill_description_invalid" | "skill_name_invalid";

const SKILL_NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const LONGEST_NAME = 64;
const LONGEST_DESCRIPTION = 1024;
const NAME_RULES = `1 to ${LONGEST_NAME} lower-case letters, digits and single inner hyphens`;
const TOP: Range = { start: 0, end: 0 };

export function argumentHint(subject: Subject): void {
  const entry = subject.frontMatter?.entries.get("argument-hint");
  if (entry && subject.program.syntax === "agent") requireText(subject, entry, "argument_hint_invalid");
}

export function skillName(subject: Subject): void {
  const folder = skillFolderOf(subject);
  if (folder === null) return;
  const entry = subject.frontMatter?.entries.get("name");
  const report = (message: string, help: string): void =>
    subject.report(warning("skill_name_invalid", message, help), subject.rootFrame, entry?.valueRange ?? TOP);
  const help = isSkillName(folder)
    ? `write name: ${folder}`
    : `give the skill and its folder one name, of ${NAME_RULES}`;
  const name = String(entry?.value);
  if (!entry) report("this skill has no `name`, which the Agent Skills standard requires", help);
  else if (!isSkillName(name)) report(`${quote(name)} is not a skill's name: that has ${NAME_RULES}`, help);
  else if (folder !== "" && name !== folder) report(`the skill ${quote(name)} is in the folder ${quote(folder)}`, help);
  else requireText(subject, entry, "skill_name_invalid");
}

export function skillDescription(subject: Subject): void {
  if (skillFolderOf(subject) === null) return;
  const entry = subject.frontMatter?.entries.get("description");
  const report = (message: string, help: string): void =>
    subject.report(warning("skill_description_invalid", message, help), subject.rootFrame, entry?.keyRange ?? TOP);
  const { length } = [...String(entry?.value).trim()];
  if (!entry) {
    report(
      "this skill has no `description`, which the Agent Skills standard requires",
      "say what it does and when to use it",
    );
  } else if (length > LONGEST_DESCRIPTION) {
    report(
      `this description has ${length} characters, and a skill's may have ${LONGEST_DESCRIPTION}`,
      "move the details to the body",
    );
  } else {
    requireText(subject, entry, "skill_description_invalid");
  }
}

function isSkillName(name: string): boolean {
  return name.length <= LONGEST_NAME && SKILL_NAME.test(name);
}

/** Null if the file is no skill, and empty if its path does not show the folder's name. */
function skillFolderOf({ program, frontMatter }: Subject): string | null {
  const path = normalizePath(program.root.file.replaceAll("\\", "/"));
  if (!frontMatter || program.syntax !== "agent" || baseName(path) !== "SKILL.md") return null;
  return baseName(folderOf(path)).replace(/^\.\.?$/, "");
}

/** A value that is not valid YAML at all is reported as `front_matter_lenient`. */
function requireText({ program, rootFrame, report }: Subject, entry: Entry, code: Code): void {
  const { key, value, strictValue, flaw, valueRange } = entry;
  if (flaw === "syntax" || typeof strictValue === "string") return;
  const { text } = program.root;
  const message = `YAML reads this ${quote(key)} as ${kindOf(strictValue)}, and some agents skip a file unless it is text`;
  // Quotes around an indented list or dict would only bury its structure.
  const isBlock = text.slice(entry.keyRange.end, valueRange.start).includes("\n") && !/^[[{]/.test(String(value));
  const fix = isBlock ? undefined : quotingFix(text, valueRange, String(value));
  const help = fix ? `write ${key}: ${fix.text.trim()}` : "write it on one line, in quotes";
  report(warning(code, message, help), rootFrame, valueRange, fix);
}
