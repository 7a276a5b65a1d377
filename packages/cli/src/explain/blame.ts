import type { Explanation } from "@cuecard/core";
import { padding, widest } from "@cuecard/core/terminal";
import { type Look, placeName, visible } from "./look.ts";
import { type Row, rowsOf } from "./rows.ts";
import { type Run, wrap } from "./wrap.ts";

/** With less room than this for the prompt, each file's name moves from the margin to a line of its own. */
const LEAST_ROOM = 44;
const RULE_WIDTH = 72;

/** The prompt, each line beside its number and its source, and followed by the arguments that start in it. */
export function formatBlame(explanation: Explanation, look: Look): string[] {
  const { paint, width } = look;
  const rows = rowsOf(explanation);
  if (rows.length === 0) return [paint("faint", "The prompt is empty.")];

  const numberWidth = String(rows.at(-1)?.number).length;
  const roomBeside = (places: number): number => width - numberWidth - places - "   │ ".length;
  const fullWidth = widest([...new Set(rows.map((row) => placeName(row, look)))]);
  const isNarrow = roomBeside(fullWidth) < LEAST_ROOM;
  const placeWidth = isNarrow ? widest(rows.map(({ line }) => `:${line}`)) : fullWidth;
  const room = Math.max(roomBeside(placeWidth), 2);
  const margin = (number: string, place: string, bar: string): string =>
    `${paint("faint", number.padStart(numberWidth))}  ${padding(place, placeWidth)}${place} ${paint("faint", bar)}`;
  const showsRoles = explanation.messages.length > 1 || explanation.messages[0]?.role !== "user";

  return rows.flatMap((row, index) => {
    const role = showsRoles ? row.role : undefined;
    const previous = role ? undefined : rows[index - 1];
    const isNewFile = row.file !== previous?.file;
    const number = row.number === previous?.number ? "+" : String(row.number);
    const place = isNewFile && !isNarrow ? placeName(row, look) : `:${row.line}`;
    const lines = wrap(runsOf(row, look), room, paint).map((text, wrapped) => {
      return (wrapped ? margin("", "", "┆") : margin(number, place, "│")) + (text && ` ${text}`);
    });
    const fileHeading = isNewFile && isNarrow ? wrap([{ text: look.fileName(row.file) }], width, paint) : [];
    const roleHeading = role ? [paint("strong", `── ${role} `.padEnd(Math.min(width, RULE_WIDTH), "─"))] : [];
    return [...roleHeading, ...fileHeading, ...lines];
  });
}

function runsOf({ pieces }: Row, { tintOf, hasColour }: Look): Run[] {
  const runs = pieces.map(({ span: { kind, argument }, text, isFirst, isLast }): Run => {
    const shown = visible(text);
    if (argument === undefined) return kind === "generated" ? { text: shown, styles: ["faint"] } : { text: shown };
    const marked = `${isFirst ? "«" : ""}${shown}${isLast ? "»" : ""}`;
    return { text: hasColour ? shown : marked, styles: tintOf(argument) };
  });
  const names = new Set(pieces.flatMap(({ span, isFirst }) => (isFirst ? (span.argument ?? []) : [])));
  const notes = [...names].map((name, index): Run => {
    const text = `${index === 0 ? "  ← " : ", "}${visible(name)}`;
    return { text, styles: [...tintOf(name), "faint"], keepsTogether: true };
  });
  return [...runs, ...notes];
}
