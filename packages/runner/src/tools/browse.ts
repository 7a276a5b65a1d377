import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { messageOf } from "@cuecard/core/diagnostics";
import { kindAt, relativePath } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { compareText } from "@cuecard/core/text";
import { z } from "zod";
import { globMatcher } from "../project/glob.ts";
import { fullPath } from "../project/paths.ts";
import { countCauses, describeCounts, type Entry, Tree } from "../project/tree.ts";
import { startOf } from "../shorten.ts";
import { failed } from "./catalogue.ts";
import { confine } from "./confinement.ts";
import { BoundedLines } from "./limits.ts";
import type { ToolOptions } from "./options.ts";
import { linesOf, readTextFile } from "./text-file.ts";
import type { Tool } from "./tool.ts";

const MAX_ENTRIES = 1000;
const MAX_MATCHES = 200;
const MATCH_WIDTH = 300;
const MATCHING_MS = 2000;
const WALK_MS = 30_000;

const path = z.string().optional().describe("From the project's root, which is the default");
const listSchema = z.object({
  path,
  depth: z.number().int().min(1).optional().describe("How many levels to list; all by default"),
});
const searchSchema = z.object({
  pattern: z.string().min(1).max(2000).describe("A JavaScript regular expression, tried on each line"),
  path,
  glob: z.string().max(500).optional().describe("Only files that match, such as *.ts or src/**/*.py"),
  ignore_case: z.boolean().optional(),
});

export function listFilesTool(options: ToolOptions): Tool<z.infer<typeof listSchema>> {
  return {
    name: "list_files",
    group: "file-system",
    description: "List the files and folders below a folder of the project. Folders end in a slash.",
    inputSchema: listSchema,
    async run(input, { signal }): Promise<string> {
      const output = new BoundedLines(MAX_ENTRIES);
      const notes = await browse(options, input, signal, (entry) =>
        output.add(entry.isFolder ? `${entry.path}/` : entry.path),
      );
      if (output.isCut)
        notes.push(`[cut at ${output.lines.length} entries, the deepest left out: list a folder further down]`);
      return [output.lines.sort(compareText).join("\n") || "[no files]", ...notes].join("\n");
    },
  };
}

export function searchFilesTool(options: ToolOptions): Tool<z.infer<typeof searchSchema>> {
  return {
    name: "search_files",
    group: "file-system",
    description: "Find the lines that match a pattern in a file or below a folder. Gives PATH:LINE: TEXT for each.",
    inputSchema: searchSchema,
    async run(input, { signal }): Promise<string> {
      const { glob } = input;
      const inTime = timeLimited();
      const pattern = inTime(() => new RegExp(input.pattern, input.ignore_case ? "i" : ""));
      const isWanted = glob ? inTime(() => globMatcher([glob], { basename: !glob.includes("/") })) : null;
      // Models write a glob from the root as often as from the folder that they search.
      const folder = fullPath(options.root, input.path ?? ".");
      const spellings = (entry: Entry): string[] => [entry.path, relativePath(folder, entry.absolutePath)];
      const output = new BoundedLines(MAX_MATCHES);
      const notes = await browse(options, input, signal, (entry, passOver) => {
        if (entry.isFolder || (isWanted && !inTime(() => spellings(entry).some((name) => isWanted(name))))) return true;
        const text = textOrNull(entry);
        if (text === null) passOver("not text, or too large");
        // Keys go before the match, or a pattern could spell one out by what it finds.
        const lines = linesOf(options.secrets(text ?? ""));
        return inTime(() =>
          lines.every((line, index) => {
            const column = line.search(pattern);
            return column < 0 || output.add(`${entry.path}:${index + 1}: ${excerpt(line, column)}`);
          }),
        );
      });
      if (output.isCut) notes.push(`[cut at ${output.lines.length} matches: narrow the search]`);
      return [output.lines.join("\n") || "[no matches]", ...notes].join("\n");
    },
  };
}

/** Visits what a model may see at and below a path, until `visit` gives false. Gives notes on what was left out. */
async function browse(
  options: ToolOptions,
  { path = ".", depth }: z.infer<typeof listSchema>,
  signal: AbortSignal,
  visit: (entry: Entry, passOver: (cause: string) => void) => boolean,
): Promise<string[]> {
  const tree = new Tree(options);
  const start = confine(tree, path);
  if (kindAt(nodeHost, start.realPath) === null) throw failed(`${path} does not exist`);
  const causes: string[] = [];
  const notes: string[] = [];
  const deadline = Date.now() + WALK_MS;
  for (const entry of start.isFolder ? tree.walk(start, depth) : [{ ...start, cause: null }]) {
    if (entry.cause) causes.push(entry.cause);
    else if (!visit(entry, (cause) => causes.push(cause))) break;
    // Lets other files' streams, and Ctrl+C, through.
    await setImmediate();
    signal.throwIfAborted();
    if (Date.now() > deadline) {
      notes.push(`[cut after ${WALK_MS / 1000} s: try a folder further down]`);
      break;
    }
  }
  return causes.length > 0 ? [`[passed over: ${describeCounts(countCauses(causes))}]`, ...notes] : notes;
}

/** Runs work on a model's pattern. A script's timeout is the only way to stop a regular expression in this thread. */
function timeLimited(): <Result>(work: () => Result) => Result {
  const [script, context] = [new Script("work()"), createContext()];
  return (work) => {
    context.work = work;
    try {
      return script.runInContext(context, { timeout: MATCHING_MS });
    } catch (thrown) {
      const isLate = (thrown as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw failed(isLate ? "the pattern takes too long to match: use a simpler one" : messageOf(thrown));
    }
  };
}

function textOrNull(entry: Entry): string | null {
  try {
    return readTextFile(entry)?.text ?? null;
  } catch {
    return null;
  }
}

function excerpt(line: string, column: number): string {
  if (line.length <= MATCH_WIDTH) return line;
  const rest = line.slice(Math.max(0, column - MATCH_WIDTH / 3)).replace(/^[\udc00-\udfff]/, "");
  return `${startOf(rest, MATCH_WIDTH)} [cut from a longer line]`;
}
