import { type Diagnostic, type OutputStyle, resolveStyle } from "@cuecard/core";
import { stemOfStyle } from "@cuecard/core/styles";
import type { Invocation } from "../command.ts";
import { stylesOf } from "../input/style.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import { formatTable } from "../output/table.ts";

export const examples = ["cuecard styles", "cuecard render review --style concise"];

export async function run({ flags, reporter }: Invocation): Promise<void> {
  const warnings: Diagnostic[] = [];
  const styles = await stylesOf(new Workspace({ flags, reporter }), (warning) => warnings.push(warning));
  reporter.warn(warnings);

  const entries = styles.map((style) => ({ ...style, shadowedBy: shadowOf(style, styles) }));
  if (reporter.wantsJson) return reporter.print(formatJson(entries));
  const rows = entries.map((entry) => {
    const { name, description, source, replacesBase, shadowedBy } = entry;
    const stem = stemOfStyle(entry);
    const about = replacesBase ? `(replaces the base) ${description}` : description;
    const title = stem.toLowerCase() === name.toLowerCase() ? stem : `${stem} (${name})`;
    return [title, source, shadowedBy ? `shadowed by ${shadowedBy}` : about];
  });
  reporter.print(formatTable(rows, reporter.paintFor(process.stdout), process.stdout.columns).join("\n"));
}

/** The file that the style's own stem leads to instead, if there is one. */
function shadowOf(style: OutputStyle, styles: readonly OutputStyle[]): string | null {
  const winner = resolveStyle(stemOfStyle(style), { styles });
  return winner === style ? null : (winner?.path ?? null);
}
