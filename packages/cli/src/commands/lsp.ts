import type { Command } from "commander";
import type { Invocation } from "../command.ts";

export const examples = ["cuecard lsp", "cuecard lsp --stdio"];

export function configure(command: Command): void {
  command
    .option("--stdio", "changes nothing: editors pass it")
    .option("--clientProcessId <pid>", "end when this process does: editors pass it");
}

export async function run({ flags }: Invocation): Promise<void> {
  (await import("../lsp/server.ts")).serve(flags);
}
