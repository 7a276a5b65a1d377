import type { Problem, Template } from "@cuecard/core";
import { compileDataOf, programOf, readsAllValues } from "@cuecard/core/analysis";
import { didYouMean, listNames, nearest, quote } from "@cuecard/core/diagnostics";
import { setInOrder, valueOfText } from "@cuecard/core/values";
import { FREE_KEY, type Pair, stepsOf } from "../arguments/words.ts";
import { error, warning } from "./catalogue.ts";
import type { Dict } from "./row.ts";

/** An object made from this inherits no key, and V8 keeps it faster than one with no prototype. */
const NOTHING: object = Object.create(null);

/** A column that the template names. It sets `key`, inside the objects that `parents` leads to. */
export interface Column {
  index: number;
  heading: string;
  parents: string[];
  key: string;
}

/** A column that is copied to the result. */
export interface KeptColumn {
  name: string;
  index: number;
}

/** The row's own cells, under the names that `--keep` gave. Undefined without that flag. */
export function keptOf(columns: readonly KeptColumn[], cells: readonly unknown[]): Dict | undefined {
  if (columns.length === 0) return undefined;
  return Object.fromEntries(columns.map(({ name, index }) => [name, index < cells.length ? cells[index] : ""]));
}

/** Finds the template's names among a CSV header's cells, or a JSON object's keys. */
export class ColumnFinder {
  /** The names that each row has to supply. */
  readonly required: readonly string[];
  /** The columns of `--keep`. */
  readonly #kept: readonly string[];
  readonly #template: Template;
  /** The names that the command line leaves to the rows. */
  readonly #open: readonly string[];
  readonly #names: Spellings;
  readonly #fields: Spellings;
  readonly #takesAnyName: boolean;

  constructor(template: Template, shared: readonly Pair[], kept: readonly string[] = []) {
    this.#kept = kept;
    const given = new Set(shared.map(([key]) => key));
    // Free words fill an agent template's names by position, so any of them may be covered.
    const isPositional = template.syntax === "agent" && given.has(FREE_KEY);
    const needed = template.arguments.filter(({ name, required }) => required && !isPositional && !given.has(name));
    this.required = needed.map(({ name }) => name);
    this.#template = template;
    this.#takesAnyName = readsAllValues(programOf(template));
    this.#open = template.arguments.map(({ name }) => name).filter((name) => !given.has(name));
    this.#names = new Spellings(template.arguments.map(({ name }) => name));
    const partials = Object.values(compileDataOf(template).options.files ?? {});
    const texts = [template.body, ...partials.filter((text) => typeof text === "string")];
    const tags = texts.flatMap((text) => text.match(/\{\{[^{}]*\}\}/g) ?? []);
    this.#fields = new Spellings(tags.flatMap((tag) => tag.match(/(?<=\.)\p{ID_Continue}+/gu) ?? []));
  }

  /** Of `name` and `Name`, only the one that is spelt as in the template counts. */
  find(headings: readonly string[]): Column[] {
    const written = headings.map((heading) => heading.trim());
    const exact = new Set(written);
    return written.flatMap((heading, index) => {
      const [first = "", ...rest] = stepsOf(heading, this.#template);
      const name = this.#names.of(first) ?? (this.#takesAnyName && first ? first : undefined);
      if (name === undefined || rest.includes("")) return [];
      const steps = [name, ...rest.map((step) => this.#fields.of(step) ?? step)];
      const path = steps.join(".");
      if (path !== heading && exact.has(path)) return [];
      return [{ index, heading, parents: steps.slice(0, -1), key: steps.at(-1) ?? name }];
    });
  }

  /** A cell is text, which means what it means in a `key=value` word. An empty one is no value. */
  valuesOfCells(columns: readonly Column[], cells: readonly string[]): Dict {
    const read: unknown[] = [];
    for (const { index, parents, key } of columns) {
      const cell = cells[index];
      if (cell) read[index] = parents.length === 0 ? valueOfText(this.#template, key, cell) : cell;
    }
    return valuesOf(columns, read);
  }

  /** Where each column of `--keep` stands. One that is absent is a problem, since its rows could not be told apart. */
  findKept(headings: readonly string[]): KeptColumn[] | Problem {
    const written = headings.map((heading) => heading.trim());
    const spellings = new Spellings(written);
    const absent = this.#kept.find((name) => spellings.of(name) === undefined);
    if (absent === undefined)
      return this.#kept.map((name) => ({ name, index: written.indexOf(spellings.of(name) ?? name) }));
    const help = `${didYouMean(absent, written)}the columns are ${listNames(written)}`;
    return error("column_missing", `there is no column ${quote(absent)} to keep`, help);
  }

  missingFrom(columns: readonly Column[]): string[] {
    return unfilled(this.required, columns);
  }

  /** A slip in an optional name's column would otherwise give every row the default, in silence. */
  slipsIn(headings: readonly string[], columns: readonly Column[]): Problem[] {
    const names = unfilled(this.#open, columns);
    if (names.length === 0) return [];
    const used = new Set(columns.map(({ index }) => index));
    return headings.flatMap((heading, index) => {
      const [first = ""] = stepsOf(heading.trim(), this.#template);
      const name = used.has(index) ? undefined : nearest(fold(first), names);
      if (name === undefined) return [];
      const message = `the column ${quote(heading.trim())} is ignored, and nothing fills ${quote(name)}`;
      return warning("column_misspelt", message, `if it is meant for that, write ${quote(name)}`);
    });
  }
}

function unfilled(names: readonly string[], columns: readonly Column[]): string[] {
  return names.filter((name) => !columns.some(({ parents, key }) => (parents[0] ?? key) === name));
}

/** For rows of which none set a value. */
export function allTheSame(template: Template): Problem {
  const help = `the template's names are ${listNames(template.arguments.map(({ name }) => name))}`;
  return warning("rows_unused", "no row sets a value, so every prompt is the same", help);
}

/** Two columns for one value, or for a value and a part of it. */
export function findClash(columns: readonly Column[]): Problem | undefined {
  const byPath = new Map<string, Column>();
  for (const column of columns.toSorted((a, b) => a.parents.length - b.parents.length)) {
    const steps = [...column.parents, column.key];
    const paths = steps.map((_, depth) => steps.slice(0, depth + 1).join("."));
    const taken = paths.find((path) => byPath.has(path)) ?? "";
    const other = byPath.get(taken);
    if (other) {
      const both = [other, column].map(({ index, heading }) => `${index + 1} (${quote(heading)})`).join(" and ");
      return error("column_duplicate", `columns ${both} both set ${quote(taken)}`, "rename or remove one of them");
    }
    byPath.set(steps.join("."), column);
  }
  return undefined;
}

/** A row's values, nested as its columns say. */
export function valuesOf(columns: readonly Column[], cells: readonly unknown[]): Dict {
  const values: Dict = Object.create(NOTHING);
  for (const { index, parents, key } of columns) {
    const cell = cells[index];
    if (cell === undefined) continue;
    let holder = values;
    for (const step of parents) {
      holder[step] ??= Object.create(NOTHING);
      holder = holder[step] as Dict;
    }
    if (parents.length === 0) holder[key] = cell;
    else setInOrder(holder, key, cell);
  }
  return values;
}

/** Looks a name up as it was written, else in any case and with any of space, `-` and `_` between its words. */
class Spellings {
  readonly #exact: Set<string>;
  readonly #loose: Map<string, string>;

  constructor(names: readonly string[]) {
    this.#exact = new Set(names);
    this.#loose = new Map(names.map((name) => [fold(name), name]));
  }

  of(written: string): string | undefined {
    return this.#exact.has(written) ? written : this.#loose.get(fold(written));
  }
}

export function fold(name: string): string {
  return name
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
}
