// opencode. It numbers arguments from 1, gives the highest one the rest, and has no escape at all.

import { error } from "../catalogue.ts";
import { asItIs, carryKeys, descriptionOf, type KnownKeys, markdownFile } from "../front-matter.ts";
import { warnOfDeclarations } from "../inputs.ts";
import { COMMAND_NAME_RULE, commandName } from "../names.ts";
import type { Outline } from "../outline.ts";
import { inexpressible, Spelling, withoutArguments } from "../spelling.ts";
import { mentionsIn, NO_SHELL } from "./claude.ts";
import { OPENCODE_PLACEHOLDER, OPENCODE_SHELL } from "./opencode-markers.ts";
import type { Target } from "./target.ts";

const KEYS: KnownKeys = {
  // Beside `context`, it names one of Claude Code's agents.
  agent: (value, all) => ("context" in all ? undefined : value),
  model: (value) => (typeof value === "string" && /^[\w-]+\//.test(value) ? value : undefined),
  subagent: asItIs,
  subtask: asItIs,
};

export const opencode: Target = {
  folder: ".opencode/commands",
  suffix: ".md",
  hasFolders: false,
  attachesFiles: true,
  readsAgentSyntax: false,
  nameRule: COMMAND_NAME_RULE,
  nameOf: commandName,
  write(outline) {
    warnOfDeclarations(outline);
    return markdownFile(
      outline,
      { description: descriptionOf(outline), ...carryKeys(outline, KEYS) },
      promptOf(outline),
    );
  },
};

function promptOf({ template, parts, inputs, diagnostics }: Outline): string {
  const isAgent = template.syntax === "agent";
  // In an `agent` source, `$ARGUMENTS` is all that was typed. In the others it is what the names leave over.
  const freeText = isAgent || inputs.length === 0 ? "$ARGUMENTS" : `$${inputs.length + 1}`;
  const markers = { freeText, shellStart: "!`", shellEnd: "`" };
  const spelling = new Spelling(parts, (part) => {
    if (part.kind === "input") return `$${part.input.position + 1}`;
    return part.kind === "text" ? part.text : markers[part.kind];
  });

  for (const hit of spelling.find(OPENCODE_PLACEHOLDER)) {
    if (hit.part.kind === "text") {
      diagnostics.push(
        inexpressible(
          hit,
          "replace % by an argument, and has no escape",
          "reword it, as in `USD 5` or `$(1)` for awk, or put a space after the `$`",
        ),
      );
    } else if (!hit.isWhole) {
      diagnostics.push(
        inexpressible(hit, "read this argument and the digit after it as %", "put something between the two"),
      );
    }
  }
  for (const hit of [spelling, withoutArguments(parts)].flatMap((view) => view.find(OPENCODE_SHELL))) {
    if (hit.part.kind === "text")
      diagnostics.push(
        inexpressible(
          hit,
          "run % as a shell command",
          isAgent ? "put a space after the `!`, or before it to run it" : NO_SHELL,
        ),
      );
  }
  let isInShell = false;
  for (const { kind, text, locate } of parts) {
    if (kind === "shellStart" || kind === "shellEnd") isInShell = kind === "shellStart";
    else if (isInShell && text.includes("`")) {
      diagnostics.push(
        locate(
          error("export_inexpressible", "a backtick would end this shell command", "write $(…)"),
          text.indexOf("`"),
          1,
        ),
      );
    }
  }
  if (!isAgent) diagnostics.push(...mentionsIn(spelling));
  return spelling.text;
}
