// The Agent Skills standard. Its body is plain text, but opencode offers each skill as a command too.

import type { Diagnostic } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import { warning } from "../catalogue.ts";
import { asItIs, carryKeys, descriptionOf, type KnownKeys, markdownFile } from "../front-matter.ts";
import { listInputs } from "../inputs.ts";
import { slug } from "../names.ts";
import { atKey, type Outline } from "../outline.ts";
import { atHit, Spelling } from "../spelling.ts";
import { OPENCODE_PLACEHOLDER, OPENCODE_SHELL } from "./opencode-markers.ts";
import type { Target } from "./target.ts";

const NAME_LENGTH = 64;
const DESCRIPTION_LENGTH = 1024;
const COMPATIBILITY_LENGTH = 500;

export const SKILL_KEYS: KnownKeys = {
  license: asItIs,
  compatibility: (value) =>
    typeof value === "string" && [...value].length <= COMPATIBILITY_LENGTH ? value : undefined,
  metadata: (value) => (isDict(value) ? value : undefined),
  "allowed-tools": (value) => (Array.isArray(value) ? value.join(" ") : value),
};

export function skillDescription(outline: Outline): string {
  const characters = [...descriptionOf(outline)];
  if (characters.length <= DESCRIPTION_LENGTH) return characters.join("");
  const message = `the description is cut from ${characters.length} characters to a skill's ${DESCRIPTION_LENGTH}`;
  outline.diagnostics.push(atKey(warning("export_dropped", message, "shorten it"), outline.template, "description"));
  return `${characters.slice(0, DESCRIPTION_LENGTH - 1).join("")}…`;
}

/** Only a warning, since the other agents take the same file as it is. */
function changesAsCommand(spelling: Spelling): Diagnostic[] {
  const warnOfFirst = (pattern: RegExp, effect: string, help: string): Diagnostic[] => {
    const hit = spelling.find(pattern).find(({ part }) => part.kind === "text");
    if (!hit) return [];
    const message = `when the skill is called as a command, opencode will ${effect.replace("%", () => quote(hit.text))}`;
    return [atHit(warning("export_differs", message, help), hit)];
  };
  return [
    ...warnOfFirst(OPENCODE_PLACEHOLDER, "replace % by an argument", "put a space after the `$`, or write `USD 5`"),
    ...warnOfFirst(OPENCODE_SHELL, "run % in a shell", "put a space after the `!`"),
  ];
}

export const skills: Target = {
  folder: ".agents/skills",
  suffix: "/SKILL.md",
  hasFolders: true,
  attachesFiles: false,
  readsAgentSyntax: false,
  nameRule: `a skill's name is 1 to ${NAME_LENGTH} ASCII letters, digits and hyphens`,
  nameOf(name) {
    const allowed = slug(name, /[^A-Za-z0-9]+/g).toLowerCase();
    return allowed !== "" && allowed.length <= NAME_LENGTH ? allowed : null;
  },
  write(outline, name) {
    const shell = outline.parts.find(({ kind }) => kind === "shellStart");
    if (shell) {
      const problem = warning(
        "export_differs",
        "only opencode runs a skill's shell lines: elsewhere the model will see each command, not its output",
      );
      outline.diagnostics.push(shell.locate(problem));
    }
    const spelling = new Spelling(listInputs(outline, ["input", "freeText"]), ({ text }) => text);
    outline.diagnostics.push(...changesAsCommand(spelling));
    return markdownFile(
      outline,
      { name, description: skillDescription(outline), ...carryKeys(outline, SKILL_KEYS) },
      spelling.text,
    );
  },
};
