// Claude Code. One backslash protects a dollar that would be an argument; two protect nothing, and both stay.
// Three, or any other odd number, protect it and all stay.

import { quote } from "@cuecard/core/diagnostics";
import { error, warning } from "../catalogue.ts";
import { asItIs, carryKeys, type KnownKeys, markdownFile } from "../front-matter.ts";
import { warnOfDeclarations } from "../inputs.ts";
import { slug } from "../names.ts";
import type { Outline, Part } from "../outline.ts";
import { atHit, inexpressible, Spelling, withoutArguments } from "../spelling.ts";
import { agentBodyForClaude } from "./claude-agent-body.ts";
import { SKILL_KEYS, skillDescription, skills } from "./skills.ts";
import type { Target } from "./target.ts";

export const SHELL_LINE = /(?<!\S)!`([^`]+)`/g;
export const SHELL_BLOCK = /```![ \t]*\n([\s\S]+?)\n[ \t]*```/g;
export const CLAUDE_VARIABLE = /\$\{CLAUDE_(?:SESSION_ID|EFFORT|SKILL_DIR|PROJECT_DIR)\}/g;
/** Only what looks like a file, so that `@types/node` and `@someone` pass. */
export const FILE_MENTION = /(?<!\S)@[\w.~/-]*(?:\.[A-Za-z]\w*|\b(?:[A-Z][a-z]+file|README|LICENSE)\b)/g;
export const NO_SHELL =
  'put a space after the `!`; if it is meant to run, write {{ shell "…" }} in a `rich` template, or use `syntax: agent`';

const PASSED_ON = [
  "when_to_use",
  "disable-model-invocation",
  "user-invocable",
  "allowed-tools",
  "disallowed-tools",
  "effort",
  "context",
  "agent",
  "background",
  "hooks",
  "paths",
  "shell",
];
const FOREIGN_MODEL = /^(?!arn:)[a-z-]+[:/]|\s|gpt|gemini/i;
const KEYS: KnownKeys = {
  ...SKILL_KEYS,
  ...Object.fromEntries(PASSED_ON.map((key) => [key, asItIs])),
  "argument-hint": (value) => (Array.isArray(value) ? value.map((item) => `[${item}]`).join(" ") : String(value)),
  model: (value) => (typeof value === "string" && !FOREIGN_MODEL.test(value) ? value : undefined),
};

export const claude: Target = {
  ...skills,
  folder: ".claude/skills",
  model: "anthropic:claude",
  attachesFiles: true,
  readsAgentSyntax: true,
  write(outline, name) {
    const { template, inputs } = outline;
    const isNative = template.syntax === "agent";
    const names = isNative ? inputs.map((input) => input.name) : namesOf(outline);
    const keys = { name, description: skillDescription(outline), ...carryKeys(outline, KEYS) };
    const hint = inputs.map((input) => `[${input.name}]`).join(" ");
    const declared = names.length > 0 && { "argument-hint": hint, ...keys, arguments: names };
    warnOfDeclarations(outline);
    return markdownFile(
      outline,
      { ...keys, ...declared },
      isNative ? agentBodyForClaude(outline) : promptOf(outline, names),
    );
  },
};

/** Arguments are given by position, so one can take another name where its own is not allowed or cannot be escaped. */
function namesOf({ inputs, parts }: Outline): string[] {
  const literal = withoutArguments(parts).text;
  const names: string[] = [];
  for (const input of inputs) {
    let name = slug(input.name, /\W+/g)
      .replaceAll("-", "_")
      .replace(/^(?=\d|ARGUMENTS|$)/, "arg_");
    while (names.includes(name) || literal.includes(`\\$${name}`) || literal.includes(`$${name}[`)) name += "_";
    names.push(name);
  }
  return names;
}

function promptOf(outline: Outline, names: readonly string[]): string {
  const { parts, diagnostics } = outline;
  const spelling = new Spelling(parts, (part, next) => {
    if (part.kind !== "input") return part.text;
    // The indexed form ends by itself, where a name would run on into the text.
    const runsOn = next?.kind === "text" && /^[\p{ID_Continue}[]/u.test(next.text);
    return runsOn ? `$ARGUMENTS[${part.input.position}]` : `$${names[part.input.position]}`;
  });
  const { text } = spelling;
  const placeholders = [
    String.raw`ARGUMENTS(?:\[\d+\])?`,
    String.raw`\d+`,
    ...names.map((name) => String.raw`${name}(?!\w)`),
  ];
  let prompt = "";
  let from = 0;
  for (const hit of spelling.find(new RegExp(String.raw`\$(?:${placeholders.join("|")})`, "g"))) {
    if (hit.part.kind === "text") {
      if (text[hit.index - 1] === "\\")
        diagnostics.push(
          inexpressible(
            hit,
            "replace %, which has no escape after a backslash",
            "remove the backslash: the export adds its own",
          ),
        );
      prompt += `${text.slice(from, hit.index)}\\`;
      from = hit.index;
    } else if (backslashesBefore(text, hit.index) % 2 === 1) {
      diagnostics.push(
        inexpressible(hit, "take the backslash before % as an escape", "put something between the two, or use `/`"),
      );
    } else if (!hit.isWhole) {
      diagnostics.push(inexpressible(hit, "read % as one argument", "put a space before the `[`"));
    }
  }
  refuseLiveText(outline, spelling);
  warnOfSharedText(outline);
  return prompt + text.slice(from);
}

function backslashesBefore(text: string, offset: number): number {
  let count = 0;
  while (text[offset - count - 1] === "\\") count++;
  return count;
}

function refuseLiveText({ parts, diagnostics }: Outline, spelling: Spelling): void {
  const followsArgument = (before: Part | undefined): boolean => before !== undefined && before.kind !== "text";
  const commands = [
    ...[spelling, withoutArguments(parts)].flatMap((view) => [...view.find(SHELL_LINE), ...view.find(/```!/g)]),
    // A value may end in a space.
    ...spelling.find(/!(?=`[^`]+`)/g).filter(({ offset, before }) => offset === 0 && followsArgument(before)),
  ];
  for (const hit of commands.filter(({ part }) => part.kind !== "shellStart"))
    diagnostics.push(inexpressible(hit, "run % as a shell command", NO_SHELL));
  for (const { part } of spelling.find(/(?<=\S)!/g).filter(({ part }) => part.kind === "shellStart")) {
    const message = "the agent runs a command only at the start of a line or after white space";
    diagnostics.push(part.locate(error("export_inexpressible", message, "put a space before the tag")));
  }
  for (const hit of spelling.find(CLAUDE_VARIABLE)) {
    diagnostics.push(
      inexpressible(hit, "replace %, which has no escape", "leave out the braces; if it is meant, use `syntax: agent`"),
    );
  }
  diagnostics.push(...mentionsIn(spelling));
}

export function mentionsIn(spelling: Spelling): Outline["diagnostics"] {
  return spelling
    .find(FILE_MENTION)
    .map((hit) =>
      atHit(
        warning(
          "export_differs",
          `the agent will attach ${quote(hit.text)} if there is such a file`,
          "put it in backticks to keep it text",
        ),
        hit,
      ),
    );
}

function warnOfSharedText({ parts, inputs, diagnostics }: Outline): void {
  const free = parts.find(({ kind }) => kind === "freeText");
  if (!free || inputs.length === 0) return;
  const message = "`$ARGUMENTS` will hold all that the user types, the named arguments too";
  diagnostics.push(free.locate(warning("export_differs", message, "to keep them apart, give the free text a name")));
}
