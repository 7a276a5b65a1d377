import { plural } from "@cuecard/core/diagnostics";
import { z } from "zod";
import { Tree } from "../project/tree.ts";
import { startOf } from "../shorten.ts";
import { failed } from "./catalogue.ts";
import { confine } from "./confinement.ts";
import { BoundedLines, MAX_OUTPUT } from "./limits.ts";
import type { ToolOptions } from "./options.ts";
import { linesOf, readTextFile } from "./text-file.ts";
import type { Tool } from "./tool.ts";

const inputSchema = z.object({
  path: z.string().describe("From the project's root"),
  start_line: z.number().int().min(1).optional().describe("The first line to read, counted from 1"),
  line_count: z.number().int().min(1).optional(),
});

export function readFileTool(options: ToolOptions): Tool<z.infer<typeof inputSchema>> {
  return {
    name: "read_file",
    group: "file-system",
    description: "Read a text file of the project. A long one is cut, with a note that says where to go on.",
    inputSchema,
    run({ path, start_line: first = 1, line_count: count = Number.POSITIVE_INFINITY }): string {
      const file = readTextFile(confine(new Tree(options), path));
      if (!file) throw failed(`cannot read ${path}: it does not exist`);
      const lines = linesOf(options.secrets(file.text));
      if (lines.length === 0) return "[the file is empty]";
      if (first > lines.length) throw failed(`${path} has only ${plural(lines.length, "line")}`);
      const output = new BoundedLines(count);
      lines.slice(first - 1).every((line) => output.add(line));
      const shown = output.lines.join("\n");
      if (!output.isCut) return /[\r\n]$/.test(file.text) ? `${shown}\n` : shown;
      if (output.lines.length === 0) {
        return `${startOf(lines[first - 1] ?? "", MAX_OUTPUT)}\n[cut inside line ${first} of ${lines.length}, which is too long]`;
      }
      const next = first + output.lines.length;
      return `${shown}\n[cut after line ${next - 1} of ${lines.length}: go on with start_line ${next}]`;
    },
  };
}
