import { listNames, quote } from "@cuecard/core/diagnostics";
import { z } from "zod";
import { startOf } from "../shorten.ts";
import { failed } from "./catalogue.ts";
import { MAX_OUTPUT } from "./limits.ts";
import type { ToolOptions } from "./options.ts";
import type { Tool } from "./tool.ts";

const getSchema = z.object({ name: z.string().optional().describe("Leave it out to get every variable") });
const putSchema = z.object({ name: z.string().min(1).max(200), value: z.string().max(MAX_OUTPUT) });

export function getVariableTool({ variables }: ToolOptions): Tool<z.infer<typeof getSchema>> {
  return {
    name: "get_project_context_variable",
    group: "project-context",
    description:
      "Get a fact about the project: PROJECT_NAME, LAYOUT_TYPE, MODULES, SOURCE_FOLDERS, TEST_FOLDERS, DOCS_FOLDERS, " +
      "OS_NAME, or a variable that was put earlier.",
    inputSchema: getSchema,
    run({ name = "" }): string {
      const value = name ? variables.get(name) : [...variables].map((pair) => pair.join(": ")).join("\n");
      if (value === undefined)
        throw failed(`no variable is named ${quote(name)}; there are ${listNames([...variables.keys()])}`);
      if (value.length > MAX_OUTPUT) return `${startOf(value, MAX_OUTPUT)}\n[cut at ${MAX_OUTPUT} characters]`;
      return value || "[empty]";
    },
  };
}

export function putVariableTool({ variables }: ToolOptions): Tool<z.infer<typeof putSchema>> {
  return {
    name: "put_project_context_variable",
    group: "project-context",
    description: "Keep a text under a name, to get it later in this run.",
    inputSchema: putSchema,
    run({ name, value }): string {
      variables.set(name, value);
      return `stored ${name}`;
    },
  };
}
