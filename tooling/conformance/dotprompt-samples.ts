// Handlebars templates that are dense in white space control, and that mostly read values which exist.

import type { Random } from "../fuzz/inputs.ts";
import type { Sample } from "./language.ts";

const GAPS = [
  "",
  "",
  "",
  " ",
  "\n",
  "\n",
  "\n",
  "\n  ",
  "\n\t",
  "  ",
  " \n",
  "\n\n",
  "\r\n",
  " \r\n ",
  "\n \n ",
  "\u00a0",
  "\r",
];
const WORDS = [
  "a",
  "b.",
  "é😀",
  "x y",
  "}",
  "{ ",
  "\\ ",
  "\\{{s}}",
  "\\{{ ",
  "\\\\{{@root.s}}",
  "\\{{{s}}}",
  "&<",
  "#",
];
const COMMENTS = ["! note ", "!-- }} {{a}} --", "!", "!--", "!\n", "!----"];
const SCALARS = ["text", "", " pad ", "two\nlines\n", "\n", "0", "1", 0, 1, 2.5, true, false];
const CONSTANTS = ['"text"', "'1'", '"a\\"b"', "0", "1", "-2.5", "true", "false", "null", "undefined"];
const ROLES = ['role "user"', "role 'system'", 'role "model"', "history", 'media url="https://example.com/a.png"'];

/** What a place can read. A record has the fields of `recordOf`. */
interface Place {
  /** Innermost last. */
  contexts: readonly ("record" | "item")[];
  parameters: readonly string[];
  loops: number;
  /** The partials that it may include, so that none includes itself. */
  partials: readonly string[];
  depth: number;
}

export function generateDotprompt(random: Random): Sample {
  const writer = new Writer(random);
  const top: Place = { contexts: ["record"], parameters: [], loops: 0, partials: ["p", "q"], depth: 0 };
  const template = writer.body(top);
  const inner = { ...top, depth: 1 };
  const p = template.includes(">") ? writer.body({ ...inner, partials: ["q"] }) : "";
  const q = template.includes(">") ? writer.body({ ...inner, partials: [] }) : "";
  const values = { ...recordOf(random, 2), "@state": { s: random.pick(SCALARS) } };
  return { template, files: { "_p.prompt": p, "_q.prompt": q }, values };
}

function recordOf(random: Random, depth: number): Record<string, unknown> {
  const some = <Item>(make: () => Item): Item[] => Array.from({ length: random.below(3) }, make);
  const scalar = (): unknown => random.pick(SCALARS);
  const item = (): unknown => (random.below(12) === 0 ? random.pick([null, [], [1], ["text", [0]]]) : scalar());
  return {
    s: random.pick(["text", "", " pad ", "two\nlines\n"]),
    v: scalar(),
    none: null,
    list: some(item),
    dict: Object.fromEntries(some(() => [random.pick(["k", "2", "1", "length"]), item()])),
    records: depth > 0 ? some(() => (random.below(6) === 0 ? null : recordOf(random, depth - 1))) : [],
    record: depth > 0 ? recordOf(random, depth - 1) : null,
  };
}

class Writer {
  readonly #random: Random;
  readonly #hasRoles: boolean;

  constructor(random: Random) {
    this.#random = random;
    this.#hasRoles = random.below(6) === 0;
  }

  body(place: Place): string {
    const count = this.#random.below(place.depth === 0 ? 4 : 3) + Number(place.depth === 0);
    return this.#gap() + Array.from({ length: count }, () => this.#statement(place) + this.#gap()).join("");
  }

  #statement(place: Place): string {
    const random = this.#random;
    const roll = random.below(place.depth > 2 ? 9 : 16);
    if (roll < 2) return this.#hasRoles && roll === 0 ? this.#tag(random.pick(ROLES)) : random.pick(WORDS);
    if (roll < 6) return this.#print(place);
    if (roll < 7) return this.#tag(random.pick(COMMENTS));
    if (roll < 9) return place.partials.length > 0 ? this.#partial(place) : random.pick(WORDS);
    return this.#block({ ...place, depth: place.depth + 1 });
  }

  #print(place: Place): string {
    const value = this.#printable(place);
    const helpers = [
      `json ${this.#path(place, ["dict", "list", "none", "s", "none.a"])}${this.#random.pick(["", " indent=2", ' indent="-"'])}`,
      `json ${this.#random.pick(["this", ".", "@root"])}`,
      `wrap ${value}`,
      `wrap (lookup ${this.#path(place, ["list", "dict", "s"])} ${this.#random.pick(["0", '"k"', '"length"', value])})`,
    ];
    return this.#tag(
      this.#random.pick([value, value, value, ` ${value}\n`, `{${value}}`, `&${value}`, this.#random.pick(helpers)]),
    );
  }

  #partial(place: Place): string {
    const isRecord = place.contexts.at(-1) === "record";
    const context = this.#random.pick([
      isRecord ? "" : " @root",
      isRecord ? "" : " @root.record",
      ` ${this.#path(place, ["record", "record", "none", "absent"])}`,
      " this",
    ]);
    const pairs = this.#random.pick(["", "", ` s=${this.#printable(place)}`, ' v="given" extra=1']);
    const name = this.#random.pick(place.partials);
    if (this.#random.below(10) > 0) return this.#tag(`>${this.#random.pick(["", " "])}${name}${context}${pairs}`);
    const blockName = this.#random.pick([name, "absent"]);
    const fallback = this.body({ ...place, depth: 3 });
    return this.#tag(`#> ${blockName}${context}${pairs}`) + fallback + this.#tag(`/${blockName}`);
  }

  #block(place: Place): string {
    const random = this.#random;
    const { name, call, inside } = this.#opening(place);
    const isInverted = random.below(12) === 0 && !call.includes("|");
    let text = this.#tag(`${isInverted ? "^" : "#"}${call}`) + this.body(isInverted ? place : inside);
    while (!isInverted && random.below(4) === 0) {
      const chained = this.#opening(place);
      text += this.#tag(`else ${chained.call}`) + this.body(chained.inside);
    }
    if (random.below(3) === 0)
      text += this.#tag(random.pick(["else", " else ", "^"])) + this.body(isInverted ? inside : place);
    return text + this.#tag(`/${name}`);
  }

  #opening(place: Place): { name: string; call: string; inside: Place } {
    const random = this.#random;
    const name = random.pick([
      "if",
      "if",
      "if",
      "unless",
      "ifEquals",
      "unlessEquals",
      "each",
      "each",
      "each",
      "with",
      "section",
    ]);
    const under = (context: "record" | "item", names: string[], loops: number): Place => ({
      ...place,
      contexts: [...place.contexts, context],
      parameters: [...place.parameters, ...names],
      loops: place.loops + loops,
    });
    if (name === "each") {
      const field = random.pick(["list", "dict", "records"]);
      const names = field === "records" ? [] : random.pick([[], [], ["item"], ["s", "index"]]);
      const call = `each ${this.#path(place, [field])}${names.length > 0 ? ` as |${names.join(" ")}|` : ""}`;
      return { name, call, inside: under(field === "records" ? "record" : "item", names, 1) };
    }
    if (name === "with") {
      const operand = random.pick(["record", "record", "v", "this", "@root"]);
      if (operand === "this") return { name, call: "with this", inside: place };
      const call = `with ${operand === "@root" ? operand : this.#path(place, [operand])}`;
      return { name, call, inside: under(operand === "v" ? "item" : "record", [], 0) };
    }
    if (name === "section") {
      const field = random.pick(["v", "list", "record", "absent"]);
      // Only its own context is sure to be in reach.
      return {
        name: field,
        call: field,
        inside: { ...place, contexts: [field === "record" ? "record" : "item"], loops: 0 },
      };
    }
    const operands = name.endsWith("Equals")
      ? ` ${this.#testable(place)}`
      : random.pick(["", "", "", " includeZero=true"]);
    return { name, call: `${name} ${this.#testable(place)}${operands}`, inside: place };
  }

  #testable(place: Place): string {
    const random = this.#random;
    const field = this.#path(place, [
      "v",
      "s",
      "list",
      "dict",
      "none",
      "none.a",
      "absent",
      "absent.a",
      "list.[0]",
      "dict.length",
    ]);
    const other = [this.#printable(place), random.pick(CONSTANTS), "this", "@first", "../v", `(both ${field} @last)`];
    return random.below(2) === 0 ? field : random.pick(other);
  }

  #printable(place: Place): string {
    const random = this.#random;
    const choices = [this.#path(place, ["s", "v", "[v]", "list", "list.length", "s.length"]), ...place.parameters];
    if (random.below(8) === 0) choices.push("@state.s");
    if (place.contexts.at(-1) === "item") choices.push("this", ".");
    if (place.contexts.at(-2) === "item") choices.push("../this");
    if (place.loops > 0) choices.push(random.pick(["@index", "@key", "@first", "@last"]));
    if (place.loops > 1) choices.push("@../index");
    return random.pick(choices);
  }

  /** A field of one of the records in reach. */
  #path({ contexts }: Place, fields: readonly string[]): string {
    const ways = contexts.flatMap((context, index) => {
      const up = "../".repeat(contexts.length - 1 - index);
      return context === "record" ? (up ? [up] : ["", "", "", "this.", "./"]) : [];
    });
    return this.#random.pick([...ways, "@root."]) + this.#random.pick(fields);
  }

  #tag(inside: string): string {
    const tilde = (): string => (this.#random.below(5) === 0 ? "~" : "");
    return `{{${tilde()}${inside}${tilde()}}}`;
  }

  #gap(): string {
    return this.#random.pick(GAPS);
  }
}
