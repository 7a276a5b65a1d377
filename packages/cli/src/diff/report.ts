// A comparison, as text.

import { plural } from "@cuecard/core/diagnostics";
import { type Comparison, describeTokens, type Edit, type PromptChange, summarize } from "@cuecard/tools/diff";
import { oneLine, paintDiff } from "../output/diff-lines.ts";
import type { Paint } from "../output/streams.ts";
import { formatTable } from "../output/table.ts";

/** The edits come first, so that the overview is what stays on the screen. */
export function formatReport({ prompts, edits }: Comparison, paint: Paint): string {
  const rows = prompts.map((prompt) => [prompt.name, prompt.status, describeTokens(prompt), prompt.causes.join(", ")]);
  const blocks = [
    ...edits.map((edit) => formatEdit(edit, paint)),
    formatTable([["Prompt", "Change", "Tokens", "Caused by"], ...rows], paint),
    prompts.flatMap((prompt) => formatBreaks(prompt, paint)),
    [summarize(prompts)],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function formatEdit({ files, prompts, diff }: Edit, paint: Paint): string[] {
  const [from, reached] = [oneLine(files.join(", ")), oneLine(prompts.join(", "))];
  const title =
    prompts.length === 1 || files.length > 1
      ? `${paint("strong", reached)}, from ${from}`
      : `${paint("strong", from)} reaches ${plural(prompts.length, "prompt")}: ${reached}`;
  return [title, ...paintDiff(diff, paint)];
}

function formatBreaks({ name, reasons }: PromptChange, paint: Paint): string[] {
  return reasons.map((reason) => `${paint("error", "breaking")}: ${oneLine(`${name}: ${reason}`)}`);
}
