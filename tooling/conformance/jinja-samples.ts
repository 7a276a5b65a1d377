// Jinja templates that are dense in white space control, and whose few names meet in every kind of scope.

import type { Random } from "../fuzz/inputs.ts";
import { expressionOf, NAMES } from "./jinja-forms.ts";
import type { Sample } from "./language.ts";

const GAPS = [
  ...["", "", "", "", " ", "\n", "\n", "\n", "\n  ", "\n\t", "  ", " \n", "\n\n", "\n \n "],
  ...["\r\n", " \r\n ", "\r", "\u00a0", "\n\u2003", "\x1c", "\n\x0b\x0c", "\x85", "\ufeff"],
];
const WORDS = ["a", "b.", "é😀", "x y", "}}", "%}", "#}", "{ ", "\\", "-", "+", "'"];
const LOOP_FIELDS = ["index", "index0", "first", "last", "length", "revindex", "previtem", "cycle('o', 'e')"];
const BLOCKS = ["a", "b", "c", "d"];
const PRELUDE = "{% set ns = namespace(n=0) %}{% set made = [] %}";

interface Place {
  depth: number;
  isInLoop: boolean;
  isInBlock: boolean;
}

export function generateJinja(random: Random): Sample {
  const coin = (): boolean => random.below(2) === 0;
  const files: Record<string, string> = {};
  const write = (partials: string[], parent?: string): string => {
    const text = new Writer(random, partials).file(parent);
    for (const [, name = ""] of text.matchAll(/"(part|leaf|base|top)"/g)) files[name] ??= writeNamed(name);
    return text;
  };
  const writeNamed = (name: string): string =>
    write(
      name === "leaf" || name === "top" ? [] : ["leaf"],
      name !== "top" && random.below(3) === 0 ? "top" : undefined,
    );
  const body = write(["part", "leaf"], random.below(3) === 0 ? "base" : undefined);
  const values = {
    ...Object.fromEntries(NAMES.filter(coin).map((name) => [name, name.toUpperCase()])),
    n: random.below(4),
    s: random.pick(["a b", "", " pad ", "two\nlines\n"]),
    b: coin(),
    nothing: null,
    list: [1, "i", 2].slice(random.below(4)),
    pairs: [["k", 1], ...(coin() ? [["l", 2]] : [])],
    d: { s: "ds", n: 5, items: "key" },
  };
  const needsPrelude = /ns\.|made/.test(body + Object.values(files).join(""));
  const jinja = { trimBlocks: coin(), lstripBlocks: coin(), keepTrailingNewline: coin() };
  return { template: (needsPrelude ? PRELUDE : "") + body, files, values, jinja };
}

class Writer {
  readonly #random: Random;
  readonly #partials: readonly string[];
  readonly #blocksLeft = [...BLOCKS];
  #hasParent = false;

  constructor(random: Random, partials: readonly string[]) {
    this.#random = random;
    this.#partials = partials;
  }

  file(parent: string | undefined): string {
    const top: Place = { depth: 0, isInLoop: false, isInBlock: false };
    if (!parent) return this.#body(top) + this.#body(top);
    const above = this.#random.below(4) === 0 ? this.#body({ ...top, depth: 2 }) : this.#gap();
    this.#hasParent = true;
    return above + this.#tag(`extends "${parent}"`) + this.#block(top) + this.#body(top) + this.#block(top);
  }

  #body(place: Place): string {
    const count = this.#random.below(3) + Number(place.depth < 2);
    return this.#gap() + Array.from({ length: count }, () => this.#statement(place) + this.#gap()).join("");
  }

  #statement(place: Place): string {
    const random = this.#random;
    const inside = { ...place, depth: place.depth + 1 };
    const simple = [
      () => random.pick(WORDS),
      () => this.#print(this.#expression("NTTBLD")),
      () => this.#print(`${this.#name()} | default('U')`),
      () => this.#print(`${this.#name()} | default('U')`),
      () => this.#print(this.#contextual(place)),
      () => this.#tag(this.#assignment()),
      () => this.#tag(this.#assignment()),
      () => `{#${this.#sign()}${random.pick(["", " note ", "\n{{ x }}\n", "#"])}${this.#sign()}#}`,
      () => this.#include(),
    ];
    const compound = [
      () => this.#if(inside),
      () => this.#if(inside),
      () => this.#for(inside),
      () => this.#for(inside),
      () => this.#block(place),
      () => this.#block(place),
      () => this.#other(inside),
    ];
    return random.pick(place.depth > 2 ? simple : [...simple, ...compound])();
  }

  #contextual({ isInLoop, isInBlock }: Place): string {
    const random = this.#random;
    if (isInBlock && this.#hasParent && random.below(2) === 0) return random.pick(["super()", "super() | trim"]);
    if (isInLoop && random.below(2) === 0) return `loop.${random.pick(LOOP_FIELDS)} | default('-')`;
    return random.pick(["loop.index if loop is defined", "', ' if b", "n, s", "ns.n", "made"]);
  }

  #assignment(): string {
    const [name, other] = [this.#name(), this.#name()];
    return this.#random.pick([
      `set ${name} = ${this.#expression("NT")}`,
      `set ${name} = ${this.#random.below(10)}`,
      `set ${name} = ${this.#random.below(10)}`,
      `set ${name} = ${other}`,
      `set ${name}, ${other} = 1, 2`,
      "set ns.n = ns.n + 1",
      "do made.append(n)",
    ]);
  }

  #include(): string {
    const name = this.#random.pick(this.#partials);
    if (!name) return this.#tag('include "absent" ignore missing');
    return this.#tag(`include "${name}"${this.#random.pick(["", "", " with context", " ignore missing", ' ~ ""'])}`);
  }

  #if(inside: Place): string {
    let text = this.#tag(`if ${this.#expression("B")}`) + this.#body(inside);
    while (this.#random.below(3) === 0) text += this.#tag(`elif ${this.#expression("B")}`) + this.#body(inside);
    return text + this.#else(inside) + this.#tag("endif");
  }

  #for(inside: Place): string {
    const random = this.#random;
    const name = this.#name();
    const pairs = `${name}, ${this.#name()} in ${random.pick(["pairs", "d.items()", "['ab']"])}`;
    const head = random.pick([pairs, `${name} in ${this.#expression("L")}`, `${name} in list`, `${name} in 1, 2`]);
    const filter = random.pick(["", "", "", "", ` if ${name} != 1`, ` if ${this.#expression("B")}`, " if ns.n < 1"]);
    const body = this.#body({ ...inside, isInLoop: true });
    return this.#tag(`for ${head}${filter}`) + body + this.#else(inside) + this.#tag("endfor");
  }

  #else(inside: Place): string {
    return this.#random.below(3) === 0 ? this.#tag("else") + this.#body(inside) : "";
  }

  #block({ depth, isInLoop }: Place): string {
    const [name] = this.#blocksLeft.splice(this.#random.below(2), 1);
    if (!name) return "";
    const isScoped = this.#random.below(3) === 0;
    const body = this.#body({ depth: depth + 1, isInLoop: isInLoop && isScoped, isInBlock: true });
    const closer = this.#random.pick(["endblock", `endblock ${name}`]);
    return this.#tag(`block ${name}${isScoped ? " scoped" : ""}`) + body + this.#tag(closer);
  }

  #other(inside: Place): string {
    const opener = this.#random.pick([
      `set ${this.#name()}`,
      `set ${this.#name()} | trim`,
      `with ${this.#name()} = ${this.#name()}, ${this.#name()} = 7`,
      "with",
      "filter upper | replace('A', 'q')",
      "raw",
    ]);
    const [name] = opener.split(" ");
    const body =
      name === "raw" ? this.#gap() + this.#random.pick(["", "{{ x }}", "{% if"]) + this.#gap() : this.#body(inside);
    return this.#tag(opener, name === "raw") + body + this.#tag(`end${name}`);
  }

  #tag(inside: string, opensRaw = false): string {
    const last = this.#sign();
    return `{%${this.#sign()}${this.#pad()}${inside}${this.#pad()}${opensRaw && last === "+" ? "" : last}%}`;
  }

  #print(inside: string): string {
    return `{{${this.#sign()} ${inside}${this.#pad()}${this.#sign().replace("+", "")}}}`;
  }

  #expression(kinds: string): string {
    return expressionOf(this.#random, kinds, this.#random.below(3));
  }

  #name(): string {
    return this.#random.pick(NAMES);
  }

  #sign(): string {
    return this.#random.pick(["", "", "", "", "-", "+"]);
  }

  #pad(): string {
    return this.#random.pick([" ", " ", " ", "", "\n"]);
  }

  #gap(): string {
    return this.#random.pick(GAPS);
  }
}
