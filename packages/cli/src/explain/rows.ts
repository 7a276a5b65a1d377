import type { Explanation, Role, Span } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";

/** The part of a span that lies on one line. */
interface Piece {
  span: Span;
  text: string;
  isFirst: boolean;
  isLast: boolean;
}

/** As much of one output line as came from one source line. */
export interface Row {
  /** The line of the output. */
  number: number;
  file: string;
  line: number;
  pieces: Piece[];
  /** The role of the message that starts here. */
  role?: Role;
}

const MESSAGE_GAP = "\n\n".length;

/** Cuts the output at each line break, and wherever its source line changes. */
export function rowsOf({ text, spans, messages }: Explanation): Row[] {
  const rows: Row[] = [];
  let number = 1;
  let message = 0;
  let messageStart = 0;
  for (const span of spans.filter(isLeaf)) {
    let { file, line } = span.source;
    let offset = span.start;
    for (const part of text.slice(span.start, span.end).split(/(?<=\n)/)) {
      const endsLine = part.endsWith("\n");
      const shown = endsLine ? part.slice(0, -1) : part;
      let row = rows.at(-1);
      if (row?.number !== number || (shown !== "" && (row.file !== file || row.line !== line))) {
        row = { number, file, line, pieces: [] };
        rows.push(row);
      }
      row.pieces.push({ span, text: shown, isFirst: offset === span.start, isLast: offset + part.length === span.end });
      for (let next = messages[message]; next && messageStart <= offset; next = messages[++message]) {
        row.role = next.role;
        messageStart += next.content.length + MESSAGE_GAP;
      }
      offset += part.length;
      if (endsLine) number++;
      if (endsLine && span.kind === "text") line++;
    }
  }
  return rows;
}
