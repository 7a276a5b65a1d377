// Gemini CLI. It has one placeholder and no escape, and finds the end of a shell command by counting braces.

import { quote } from "@cuecard/core/diagnostics";
import { stringify } from "smol-toml";
import { error, warning } from "../catalogue.ts";
import { carryKeys, descriptionOf } from "../front-matter.ts";
import { listInputs } from "../inputs.ts";
import { COMMAND_NAME_RULE, commandName } from "../names.ts";
import type { Outline, Part } from "../outline.ts";
import { inexpressible, Spelling } from "../spelling.ts";
import type { Target } from "./target.ts";

const MARKERS: Partial<Record<Part["kind"], string>> = { freeText: "{{args}}", shellStart: "!{", shellEnd: "}" };

export const gemini: Target = {
  folder: ".gemini/commands",
  suffix: ".toml",
  model: "google:gemini",
  hasFolders: false,
  attachesFiles: false,
  readsAgentSyntax: false,
  nameRule: COMMAND_NAME_RULE,
  nameOf: commandName,
  write(outline) {
    carryKeys(outline, {});
    return `${stringify({ description: descriptionOf(outline), prompt: promptOf(outline) }).trimEnd()}\n`;
  },
};

function promptOf(outline: Outline): string {
  const { diagnostics } = outline;
  const commands = adaptCommands(outline);
  const parts = listInputs({ ...outline, parts: detachMentions(outline, commands) }, ["input"]);
  const spelling = new Spelling(parts, (part) => commands.get(part) ?? MARKERS[part.kind] ?? part.text);
  const help = "there is no escape; put a space after this character";
  for (const hit of spelling.find(/!\{/g)) {
    if (hit.part.kind === "text" && !commands.has(hit.part))
      diagnostics.push(inexpressible(hit, "run what follows % as a shell command", help));
  }
  for (const hit of spelling.find(/@\{/g)) diagnostics.push(inexpressible(hit, "read what follows % as a file", help));
  for (const hit of spelling.find(/\{\{args\}\}/g)) {
    if (hit.part.kind === "text")
      diagnostics.push(inexpressible(hit, "replace % by the arguments", "there is no escape; write {{ args }}"));
  }
  return spelling.text;
}

/** Claude Code's `@$ARGUMENTS` names a file. Written as it stands, it would open an `@{`. */
function detachMentions({ template, parts, diagnostics }: Outline, commands: ReadonlyMap<Part, string>): Part[] {
  if (template.syntax !== "agent") return parts;
  return parts.map((part, index) => {
    if (!part.text.endsWith("@") || parts[index + 1]?.kind !== "freeText" || commands.has(part)) return part;
    const problem = warning(
      "export_differs",
      "`@$ARGUMENTS` is written `@ {{args}}`: the model has to open the file itself",
    );
    diagnostics.push(part.locate(problem, part.text.length - 1, 1));
    return { ...part, text: `${part.text} ` };
  });
}

/** The text of each part that lies in a shell command, as it has to be written. */
function adaptCommands({ parts, diagnostics }: Outline): Map<Part, string> {
  const adapted = new Map<Part, string>();
  let command: string | null = null;
  for (const part of parts) {
    if (part.kind === "shellStart") command = "";
    else if (command === null) continue;
    else if (part.kind === "shellEnd") {
      if (!isBalanced(command))
        diagnostics.push(
          part.locate(
            error(
              "export_inexpressible",
              "the braces of this shell command do not pair up",
              "move the command into a script",
            ),
          ),
        );
      command = null;
    } else if (part.kind === "input") {
      diagnostics.push(
        part.locate(error("export_inexpressible", `a shell command cannot take ${quote(part.text)}`, "use $ARGUMENTS")),
      );
    } else if (part.kind === "freeText") {
      const help = openQuoteOf(command) ? "remove the quotes around it" : undefined;
      diagnostics.push(
        part.locate(
          warning("export_differs", "in a shell command, the agent quotes all the arguments as one word", help),
        ),
      );
    } else {
      const earlier: string = command;
      // Files are read before commands are found, so git's `@{u}` is split by empty quotes, which a shell removes.
      adapted.set(
        part,
        part.text.replace(/@\{/g, (_, at: number) => {
          const split = `@${(openQuoteOf(earlier + part.text.slice(0, at)) ?? "'").repeat(2)}{`;
          diagnostics.push(
            part.locate(
              warning(
                "export_differs",
                `\`@{\` is written \`${split}\`, which a POSIX shell reads alike and the agent does not take for a file`,
              ),
              at,
              2,
            ),
          );
          return split;
        }),
      );
      command += part.text;
    }
  }
  return adapted;
}

/** The quote that is open at the end of the beginning of a command. */
function openQuoteOf(command: string): string | undefined {
  return /['"]/.exec(command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|(['"]).*/gs, "$1"))?.[0];
}

function isBalanced(command: string): boolean {
  let depth = 0;
  for (const character of command) {
    if (character === "{") depth++;
    else if (character === "}" && --depth < 0) return false;
  }
  return depth === 0;
}
