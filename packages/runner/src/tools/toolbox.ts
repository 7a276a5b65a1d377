import { CuecardError } from "@cuecard/core";
import { diagnosticFor, didYouMean, failure, listNames, messageOf, quote } from "@cuecard/core/diagnostics";
import { canAsk } from "./approval.ts";
import { listFilesTool, searchFilesTool } from "./browse.ts";
import { error } from "./catalogue.ts";
import { getVariableTool, putVariableTool } from "./context-variables.ts";
import { asOwnChange, type ToolOptions } from "./options.ts";
import { readFileTool } from "./read-file.ts";
import { runCommandTool } from "./run-command.ts";
import { type Tool, textOfOutput } from "./tool.ts";
import { editFileTool, writeFileTool } from "./write-files.ts";

/** The tools that a model is offered: those that are permitted or can be asked about, narrowed by `enabled`. */
export function createTools(options: ToolOptions): Tool[] {
  const reading = [getVariableTool, putVariableTool, readFileTool, listFilesTool, searchFilesTool];
  const writing: Tool[] = [writeFileTool(options), editFileTool(options)];
  const command: Tool = runCommandTool(options);
  const builtIn: Tool[] = [...reading.map((make) => make(options)), ...writing, command];
  const extra = (options.extra ?? []).map((tool) => watched(tool, options));
  const isEnabled = enabledAmong([...builtIn, ...extra], options.enabled);
  const withheld = canAsk(options)
    ? []
    : [...(options.allowWrite === true ? [] : writing), ...(options.allowRun === true ? [] : [command])];
  const permitted = builtIn.filter((tool) => !withheld.includes(tool));
  return [...permitted, ...extra].filter(isEnabled);
}

/** A user's own tool may change any file, and may give the model a mark in place of a key. */
function watched(tool: Tool, options: ToolOptions): Tool {
  const { name, description, group, inputSchema } = tool;
  return {
    name,
    description,
    group,
    inputSchema,
    run: (input, context) =>
      asOwnChange(options, async () => tool.run(input, context)).then(
        (output) => options.secrets(textOfOutput(output)),
        (thrown: unknown) => Promise.reject(new Error(options.secrets(messageOf(thrown)))),
      ),
  };
}

function enabledAmong(tools: Tool[], enabled: ToolOptions["enabled"]): (tool: Tool) => boolean {
  const twice = tools.find(({ name }, index) => tools.findIndex((other) => other.name === name) < index);
  if (twice) throw failure(error("tool_duplicate", `two tools are named ${quote(twice.name)}`, "rename your own"));
  if (enabled === undefined || enabled === null || (typeof enabled === "string" && enabled.trim() === ""))
    return () => true;

  const names = new Set(
    [enabled]
      .flat()
      .join(" ")
      .match(/[^\s,;]+/g),
  );
  if (names.size === 1 && names.has("none")) return () => false;
  const known = [...new Set(tools.flatMap(({ name, group }) => (group ? [group, name] : [name])))];
  const problems = [...names]
    .filter((name) => !known.includes(name))
    .map((name) =>
      error(
        "tool_unknown",
        `\`enabledTools\` names ${quote(name)}, which is not a tool or a group`,
        `${didYouMean(name, known)}choose from ${listNames(known)}, or write \`none\` alone`,
      ),
    );
  if (problems.length > 0) throw new CuecardError(problems.map((problem) => diagnosticFor(problem, null)));
  return ({ name, group }) => names.has(name) || (group !== undefined && names.has(group));
}
