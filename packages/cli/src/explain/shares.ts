import { plural } from "@cuecard/core/diagnostics";
import { padding, widest } from "@cuecard/core/terminal";
import { ENCODING, type TokenShare, type TokenShares } from "@cuecard/tools/tokens";
import { paintRow } from "../output/streams.ts";
import { type Look, visible } from "./look.ts";
import { type Run, wrap } from "./wrap.ts";

const BAR_WIDTH = 24;
const CAVEAT = `Counted with ${ENCODING}. Other models count differently, and providers add a few tokens per message.`;

const LABELS_CAVEAT = " Media and tool calls count only as the labels above, so the real total is higher.";

/** The total, and how it divides. A table with nothing named in it is left out. */
export function formatShares(shares: TokenShares, look: Look, hasLabels: boolean): string[] {
  const { paint, width } = look;
  const tableOf = (
    list: TokenShare[],
    show: (name: string) => string,
    rest: string,
  ): (TokenShare & { label: string })[] =>
    list.map((share) => ({ ...share, label: share.name === null ? rest : show(share.name) }));
  const tables = Object.entries({
    file: tableOf(shares.files, look.fileName, ""),
    section: tableOf(shares.sections, visible, "(no section)"),
    argument: tableOf(shares.arguments, visible, "(template text)"),
  }).filter(([, rows]) => rows.some(({ name }) => name !== null));

  const labelWidth = widest(tables.flatMap(([, rows]) => rows.map(({ label }) => label)));
  const countWidth = String(shares.total).length;
  const barWidth = Math.max(0, Math.min(BAR_WIDTH, width - labelWidth - countWidth - "    100%    ".length));
  const lines = tables.flatMap(([title, rows]) => [
    "",
    paint("strong", `Tokens by ${title}`),
    ...rows.map(({ name, label, tokens }) => {
      const part = tokens / shares.total;
      const styles = title === "argument" ? look.tintOf(name) : [];
      const tint = (text: string): string => paintRow([{ text, styles }], paint);
      const figures = `${String(tokens).padStart(countWidth)}  ${`${Math.round(part * 100)}%`.padStart(4)}`;
      const bar = "■".repeat(Math.round(part * barWidth));
      return `  ${tint(label)}${padding(label, labelWidth)}  ${figures}${bar && `  ${paint("faint", tint(bar))}`}`;
    }),
  ]);
  const total: Run = { text: `${plural(shares.total, "token")}. `, styles: ["strong"] };
  return [...lines, "", ...wrap([total, { text: hasLabels ? CAVEAT + LABELS_CAVEAT : CAVEAT }], width, paint)].slice(1);
}
