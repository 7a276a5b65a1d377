import { clip, type Style, widthOf } from "@cuecard/core/terminal";
import { type Block, blockOf } from "./block.ts";
import { inline, settledLength } from "./inline.ts";
import { isTableRow, MarkdownTable } from "./markdown-table.ts";
import { type Row, span, wrap } from "./spans.ts";

/** A line of prose is set in pieces of about this length, so the work for a chunk does not grow with the line. */
const PIECE_LENGTH = 200;
/** Beyond this, prose is cut even inside emphasis: the lexer takes quadratic time over marks that are never closed. */
const LONGEST_PROSE = 800;
/** Beyond this, even a line of code or a table's row is cut. */
const LONGEST_PIECE = 2000;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})\s*(.*)$/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;

/** Sets Markdown as it arrives. Final rows are given out once; the rest can be previewed. */
export class MarkdownStream {
  readonly #width: () => number;
  readonly #styles: Style[];
  #pending = "";
  #lengthAtLastTry = 0;
  /** The line whose start has been set already, with its last, unfilled row. */
  #begun: (Block & { carried: Row }) | null = null;
  #fence: string | null = null;
  #header: string | null = null;
  #table: MarkdownTable | null = null;

  constructor(width: () => number, styles: Style[] = []) {
    this.#width = width;
    this.#styles = styles;
  }

  get isInCode(): boolean {
    return this.#fence !== null;
  }

  push(chunk: string): Row[] {
    const settled: Row[][] = [];
    for (let at = 0; at < chunk.length; at += PIECE_LENGTH) {
      const lines = (this.#pending + chunk.slice(at, at + PIECE_LENGTH)).split(/\r?\n/);
      this.#pending = lines.pop() ?? "";
      if (lines.length > 0) this.#lengthAtLastTry = 0;
      settled.push(...lines.map((line) => this.#setLine(line)), this.#setStartOfPending());
    }
    return settled.flat();
  }

  /** Settles all that is held, so that something else can be drawn. An open code block stays open. */
  flush(): Row[] {
    return [...(this.#pending || this.#begun ? this.push("\n") : []), ...this.#closeTable()];
  }

  preview(): Row[] {
    const width = this.#width();
    const text = this.#pending.replace(/[\r\ud800-\udbff]$/u, "");
    const held = this.#table?.heldRows(width) ?? (this.#header === null ? [] : this.#prose(this.#header));
    if (!text && !this.#begun) return held;
    if (this.#fence) return wrap(this.#code(text), width);
    return [...held, ...(this.#table && isTableRow(text) ? [clip([span(text, "dim")], width)] : this.#prose(text))];
  }

  #setLine(line: string): Row[] {
    if (this.#fence) return [this.#setCode(line, this.#fence)];
    if (this.#begun) {
      const rows = this.#prose(line);
      this.#begun = null;
      return rows;
    }
    if (this.#table && isTableRow(line)) return this.#table.add(line, this.#width());
    const table = this.#header === null ? null : MarkdownTable.open(this.#header, line);
    if (table) {
      this.#table = table;
      this.#header = null;
      return [];
    }
    return [...this.#closeTable(), ...this.#openBlock(line)];
  }

  #openBlock(line: string): Row[] {
    const [, fence, language] = FENCE.exec(line) ?? [];
    if (fence) {
      this.#fence = fence;
      return wrap([span(`╭─ ${language}`.trimEnd(), "dim")], this.#width());
    }
    if (RULE.test(line)) return [[span("─".repeat(Math.min(40, this.#width())), "dim")]];
    if (!isTableRow(line)) return this.#prose(line);
    this.#header = line;
    return [];
  }

  #setCode(line: string, fence: string): Row {
    const mark = line.trim();
    if (!mark.startsWith(fence) || !/^(`+|~+)$/.test(mark)) return this.#code(line);
    this.#fence = null;
    return [span("╰─", "dim")];
  }

  /** The terminal wraps code itself, so that a long line is still one line when it is copied. */
  #code(line: string): Row {
    return [span(line, ...this.#styles, "green")];
  }

  #closeTable(): Row[] {
    const rows = this.#table?.heldRows(this.#width()) ?? (this.#header === null ? [] : this.#prose(this.#header));
    this.#table = null;
    this.#header = null;
    return rows;
  }

  #prose(line: string): Row[] {
    const { block, rows } = this.#wrapProse(line);
    return withLeads(block, rows);
  }

  #wrapProse(line: string): { block: Block; rows: Row[] } {
    const block = this.#begun ? { ...this.#begun, text: line } : blockOf(line, this.#width());
    const spans = [...(this.#begun?.carried ?? []), ...inline(block.text, [...this.#styles, ...block.styles])];
    return { block, rows: wrap(spans, this.#width() - widthOf(block.lead)) };
  }

  #setStartOfPending(): Row[] {
    const cut = this.#placeToCut();
    if (cut === 0) return [];
    const start = this.#pending.slice(0, cut);
    this.#pending = this.#pending.slice(cut);
    this.#lengthAtLastTry = 0;
    if (this.#fence) return [this.#code(start)];
    const before = this.#closeTable();
    const { block, rows } = this.#wrapProse(start);
    const last = rows.pop() ?? [];
    // Characters with no width never fill a row, and must not pile up.
    const isOverfull = last.reduce((length, { text }) => length + text.length, 0) > LONGEST_PIECE;
    if (isOverfull) rows.push(last);
    this.#begun = { ...block, lead: rows.length > 0 ? block.indent : block.lead, carried: isOverfull ? [] : last };
    return [...before, ...withLeads(block, rows)];
  }

  /** Zero when the pending line can wait. */
  #placeToCut(): number {
    const pending = this.#pending;
    const isProse = !this.#fence && (this.#begun !== null || !isTableRow(pending));
    if (pending.length > (isProse ? LONGEST_PROSE : LONGEST_PIECE)) {
      return pending.length - (/[\r\ud800-\udbff]/.test(pending.slice(-1)) ? 1 : 0);
    }
    if (!isProse || pending.length < this.#lengthAtLastTry + PIECE_LENGTH) return 0;
    this.#lengthAtLastTry = pending.length;
    const cut = settledLength(pending);
    // The first piece must hold all the line's marks, such as a bullet.
    return cut > PIECE_LENGTH / 4 ? cut : 0;
  }
}

function withLeads({ lead, indent }: Block, rows: Row[]): Row[] {
  return rows.map((row, index) => [...(index === 0 ? lead : indent), ...row]);
}
