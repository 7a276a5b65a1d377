import { blank, type Style, widthOf } from "@cuecard/core/terminal";
import { type Row, span } from "./spans.ts";

/** How one line of Markdown is set. */
export interface Block {
  /** What stands before the first row, and before each later one. */
  lead: Row;
  indent: Row;
  styles: Style[];
  /** The line less its marks. */
  text: string;
}

const QUOTES = /^(?: {0,3}> ?)*/;
const HEADING = /^ {0,3}(#{1,6}) +/;
const ITEM = /^( *)(?:([-*+]|\d{1,9}[.)]) +(?:\[([ xX])\] +)?)?/;

export function blockOf(line: string, width: number): Block {
  const quotes = QUOTES.exec(line)?.[0] ?? "";
  const bars = [span("│ ".repeat(quotes.split(">").length - 1), "dim")];
  const rest = line.slice(quotes.length).replace(/^\t+/, (tabs) => "    ".repeat(tabs.length));
  const heading = HEADING.exec(rest);
  const [marks = "", spaces = "", bullet, box] = heading ? [heading[0]] : (ITEM.exec(rest) ?? []);

  const mark: Row = [blank(Math.min(spaces.length, Math.floor(width / 3)))];
  if (bullet) mark.push(span(`${/\d/.test(bullet) ? bullet : spaces ? "◦" : "•"} `, "cyan"));
  if (box) mark.push(box === " " ? span("[ ] ", "dim") : span("[✓] ", "green"));
  const lead = [...bars, ...mark];
  if (widthOf(lead) > width * 0.6) return { lead: [], indent: [], styles: [], text: line };

  const styles = heading ? headingStyles(heading[1]?.length ?? 1) : [];
  return { lead, indent: [...bars, blank(widthOf(mark))], styles, text: rest.slice(marks.length) };
}

function headingStyles(level: number): Style[] {
  if (level === 1) return ["bold", "cyan", "underline"];
  return level === 2 ? ["bold", "cyan"] : ["bold"];
}
