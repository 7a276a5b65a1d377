import { fold } from "./columns.ts";
import { isBlank } from "./csv-records.ts";
import { isNumeric } from "./csv-shape.ts";

const LONGEST_HEADING = 500;

/** How a row compares with a header: it has all of its headings or only its headings, most, some, or none. */
export type Likeness = "same" | "most" | "some" | "none";

/** A header's headings, by which the header of a file that was joined on is known. */
export class Headings {
  readonly #all: Set<string>;
  /** Every cell of every row is looked up, and its first letter rules most out before the cost of folding. */
  readonly #initials: Set<string>;
  readonly #width: number;

  constructor(cells: readonly string[]) {
    this.#all = new Set(cells.filter((cell) => !isBlank(cell)).map(fold));
    const initials = [...cells, ...this.#all].map(initialOf);
    this.#initials = new Set(initials.flatMap((initial) => [initial, initial.toUpperCase()]));
    this.#width = cells.length;
  }

  likenessOf(cells: readonly string[]): Likeness {
    if (!cells.some((cell) => this.#has(cell))) return "none";
    const known = new Set(cells.filter((cell) => this.#has(cell)).map(fold)).size;
    const others = cells.filter((cell) => !isBlank(cell) && !this.#has(cell));
    const filled = cells.filter((cell) => !isBlank(cell)).length;
    if (known === this.#all.size && known === filled) return "same";
    if (known < 2 || known + others.length < filled) return "some";
    if (known === this.#all.size || known === cells.length) return "same";
    return others.length > 0 && others.length <= known && !others.some(isNumeric) ? "most" : "some";
  }

  /** A file with no last line break runs into the next one's header: `2,Bo,Osloid,name,city`. */
  endsRow(cells: readonly string[]): boolean {
    const joint = cells[this.#width - 1] ?? "";
    const mark = joint.lastIndexOf("\ufeff");
    if (mark !== -1 && this.#has(joint.slice(mark + 1).replaceAll('"', ""))) return true;
    if (cells.length <= this.#width) return false;
    const rest = cells.slice(this.#width).filter((cell) => !isBlank(cell));
    const end = fold(joint.replaceAll('"', ""));
    const holdsHeadings = rest.length >= Math.max(1, this.#all.size - 1) && rest.every((cell) => this.#has(cell));
    const [first = ""] = cells;
    return holdsHeadings && !isBlank(first) && !this.#has(first) && [...this.#all].some((one) => end.endsWith(one));
  }

  #has(cell: string): boolean {
    return cell.length < LONGEST_HEADING && this.#initials.has(initialOf(cell)) && this.#all.has(fold(cell));
  }
}

function initialOf(cell: string): string {
  return cell.trimStart().charAt(0);
}
