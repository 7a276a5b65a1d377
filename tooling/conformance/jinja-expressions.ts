// Jinja expressions that mostly give each operation the kinds of value that it takes, and at times any kind at all.

import type { Random } from "../fuzz/inputs.ts";
import type { Sample } from "./language.ts";

/** In a form, `‹t›` stands for an expression of the kind `t`. */
type Kind = keyof typeof FORMS;

const forms = (lines: string): string[] => lines.trim().split(/\s*(?:\n|¦)\s*/);

const FORMS = {
  /** Text. */
  t: forms(`
    ‹a› ~ ‹a› ¦ ‹t› + ‹t› ¦ ‹t› * ‹c› ¦ ‹t›[‹c›] ¦ ‹t›[‹o›:‹o›] ¦ ‹t›[‹o›:‹o›:‹o›] ¦ ‹T› | first ¦ ‹T› | last ¦ ‹t› | first ¦ ‹t› | last
    ‹a› | upper ¦ ‹t› | lower ¦ ‹t› | capitalize ¦ ‹t› | title ¦ ‹a› | trim ¦ ‹t› | trim(‹s›) ¦ ‹a› | string ¦ ‹t› | reverse
    ‹t› | center(‹w›) ¦ ‹t› | indent ¦ ‹t› | indent(‹c›, ‹b›) ¦ ‹t› | indent(‹s›, blank=‹b›) ¦ ‹t› | indent(first=‹b›, width=‹c›)
    ‹a› | replace(‹s›, ‹a›) ¦ ‹t› | replace(‹s›, ‹s›, ‹o›) ¦ ‹t› | truncate(‹w›) ¦ ‹t› | truncate(‹w›, ‹b›, ‹s›, ‹o›)
    ‹t› | truncate(‹w›, leeway=0) ¦ ‹t› | wordwrap(‹w›) ¦ ‹t› | wordwrap(‹w›, ‹b›) ¦ ‹t› | wordwrap(‹w›, wrapstring=‹s›, break_on_hyphens=‹b›)
    ‹a› | tojson ¦ ‹a› | tojson(‹o›) ¦ ‹d› | tojson(indent=‹s›) ¦ ‹a› | e ¦ ‹t› | forceescape ¦ ‹t› | safe ¦ ‹a› | urlencode
    ‹l› | join ¦ ‹l› | join(‹s›) ¦ rows | join(‹s›, attribute=‹f›) ¦ ‹n› | filesizeformat(‹b›) ¦ ‹t› | default(‹t›, true)
    "‹p›" % ‹n› ¦ "‹p›|%s" % (‹n›, ‹a›) ¦ "%-‹w›s|%.2s|%r" % (‹a›, ‹a›, ‹a›) ¦ "%(a)s %%" % ‹d› ¦ "‹p›" | format(‹n›) ¦ "%s" % ‹a›
    "%(a)s" | format(a=‹a›) ¦ "{} {!r}".format(‹a›, ‹a›) ¦ "{1}{0}{x}{{".format(‹a›, ‹a›, x=‹a›) ¦ "{:‹q›}".format(‹n›) ¦ "{:‹q›}".format(‹a›)
    ‹t›.strip() ¦ ‹t›.lstrip(‹s›) ¦ ‹t›.rstrip(‹s›) ¦ ‹t›.rstrip() ¦ ‹t›.upper() ¦ ‹t›.lower() ¦ ‹t›.capitalize() ¦ ‹t›.title()
    ‹s›.join(‹T›) ¦ ‹t›.replace(‹s›, ‹s›) ¦ ‹t›.replace(‹s›, ‹s›, ‹c›) ¦ ‹t›.removeprefix(‹s›) ¦ ‹t›.removesuffix(‹s›)
    ‹t›.ljust(‹w›) ¦ ‹t›.rjust(‹w›, ‹s›) ¦ ‹t›.center(‹w›, "*") ¦ ‹t›.zfill(‹w›)`),
  /** A number. */
  n: forms(`
    ‹n› + ‹n› ¦ ‹n› - ‹n› ¦ ‹n› * ‹n› ¦ ‹n› / ‹n› ¦ ‹n› // ‹n› ¦ ‹n› % ‹n› ¦ ‹n› ** ‹c› ¦ ‹n› ** 0.5 ¦ -‹n› ¦ +‹n› ¦ ‹n› | abs
    ‹a› | int ¦ ‹x› | int ¦ ‹x› | int(‹n›, 16) ¦ ‹x› | int(base=2) ¦ ‹a› | float ¦ ‹x› | float(‹n›) ¦ ‹n› | round ¦ ‹n› | round(‹c›)
    ‹n› | round(‹c›, "floor") ¦ ‹n› | round(method="ceil") ¦ ‹a› | length ¦ ‹l› | count ¦ ‹t› | wordcount ¦ ‹N› | sum ¦ ‹N› | sum(start=‹n›)
    rows | sum(‹f›) ¦ ‹N› | min ¦ ‹N› | max ¦ ‹t›.find(‹s›) ¦ ‹t›.find(‹s›, ‹o›, ‹o›) ¦ ‹t›.rfind(‹s›, ‹o›) ¦ ‹t›.count(‹s›)
    ‹t›.count(‹s›, ‹o›, ‹o›) ¦ ‹t›.index(‹s›) ¦ ‹l›.count(‹a›) ¦ ‹N›.index(‹c›)`),
  /** A boolean. */
  b: forms(`
    ‹a› == ‹a› ¦ ‹n› != ‹n› ¦ ‹n› < ‹n› ¦ ‹t› <= ‹t› ¦ ‹l› > ‹l› ¦ ‹a› >= ‹a› ¦ ‹l› == ‹l› ¦ ‹d› == ‹d› ¦ not ‹a› ¦ ‹s› in ‹t›
    ‹a› in ‹a› ¦ ‹n› not in ‹N› ¦ ‹f› in ‹d› ¦ ‹a› is ‹k› ¦ ‹a› is not ‹k› ¦ ‹a›.‹m› is ‹k› ¦ ‹a›["‹m›"] is defined ¦ ‹n› is odd ¦ ‹n› is even
    ‹n› is divisibleby ‹c› ¦ ‹a› is in ‹l› ¦ ‹a› is sameas ‹b› ¦ ‹a› is eq ‹a› ¦ ‹n› is ne ‹n› ¦ ‹n› is lt ‹n› ¦ ‹t› is ge ‹t›
    ‹t›.startswith(‹s›) ¦ ‹t›.startswith((‹s›, ‹s›), ‹o›) ¦ ‹t›.endswith(‹s›, ‹o›, ‹o›) ¦ ‹x›.isdigit() ¦ ‹s›.isalpha() ¦ ‹x›.isalnum()
    ‹s›.isspace() ¦ ‹t›.islower() ¦ ‹t›.isupper()`),
  /** A list of texts. */
  T: forms(`
    [‹t›, ‹t›] ¦ ‹t›.split() ¦ ‹t›.split(‹s›) ¦ ‹t›.split(none, ‹c›) ¦ ‹t›.split(‹s›, maxsplit=‹c›) ¦ ‹t›.rsplit(‹s›, ‹c›) ¦ ‹t›.rsplit(maxsplit=‹c›)
    ‹t›.splitlines() ¦ ‹t›.splitlines(‹b›) ¦ ‹t›.partition(‹s›) ¦ ‹t›.rpartition(‹s›) ¦ ‹t› | list ¦ ‹T› | sort ¦ ‹T› | sort(‹b›, ‹b›)
    ‹T› | unique(‹b›) | list ¦ ‹T› | map("title") | list ¦ ‹T› | map("replace", ‹s›, ‹s›) | list ¦ ‹d›.keys() | list`),
  /** A list of numbers. */
  N: forms(`
    [‹n›, ‹n›, ‹c›] ¦ (‹n›, ‹n›) ¦ range(‹c›) ¦ range(‹c›, ‹w›) | list ¦ range(‹c›, ‹c›, ‹c›) | list ¦ ‹N› | sort(reverse=‹b›) ¦ ‹N› | unique | list
    ‹N› | select("odd") | list ¦ ‹N› | reject(">", ‹n›) | list ¦ ‹N› | select("in", ‹N›) | list ¦ ‹l› | map("int") | list ¦ ‹N› | map("abs")`),
  /** Any list. */
  l: forms(`
    ‹T› ¦ ‹N› ¦ [‹a›, ‹a›] ¦ (‹a›,) ¦ ‹l› + ‹l› ¦ ‹l› * ‹c› ¦ ‹l›[‹o›:‹o›] ¦ ‹l›[‹o›:‹o›:‹o›] ¦ ‹a› | list ¦ ‹l›.copy() ¦ ‹l› | reverse | list
    ‹l› | reverse ¦ ‹l› | select ¦ ‹l› | reject("‹k›") | list ¦ ‹l› | batch(‹c›) | list ¦ ‹l› | batch(‹c›, ‹a›) | list ¦ ‹l› | slice(‹c›) | list
    ‹l› | slice(‹c›, ‹a›) | list ¦ ‹l› | sort ¦ ‹l› | unique | list ¦ ‹l› | map("default", ‹a›, ‹b›) | list ¦ ‹l› | groupby(0)
    ‹r› ¦ ‹r› | map(attribute=‹f›) | list ¦ ‹r› | map(attribute=‹f›, default=‹a›) | list ¦ ‹r› | groupby(‹f›) ¦ ‹r› | groupby(‹f›, ‹a›, ‹b›)
    ‹r› | groupby(‹f›) | map(attribute="grouper") | list ¦ ‹d›.items() ¦ ‹d›.keys() ¦ ‹d›.values() ¦ ‹d›.items() | list ¦ ‹d› | items | list
    ‹d› | dictsort ¦ ‹d› | dictsort(‹b›, "value", ‹b›)`),
  /** A list of dicts. */
  r: forms(`
    ‹r› | selectattr(‹f›) | list ¦ ‹r› | rejectattr(‹f›, "‹k›") | list ¦ ‹r› | selectattr(‹f›, "equalto", ‹a›) ¦ ‹r› | sort(attribute=‹f›)
    ‹r› | sort(attribute="name,size", reverse=‹b›) ¦ ‹r› | unique(attribute=‹f›) | list ¦ [‹d›, ‹d›]`),
  /** A dict. */
  d: forms(`
    {"a": ‹a›, ‹t›: ‹a›} ¦ {‹a›: 1, ‹n›: ‹n›} ¦ dict(a=‹a›, B=‹n›) ¦ dict(‹d›, size=‹a›) ¦ dict(‹d›.items()) ¦ dict(‹l›) ¦ ‹d›.copy()
    ‹r› | first ¦ ‹r› | max(attribute=‹f›) ¦ ‹r› | min(‹b›, ‹f›)`),
  /** Anything. */
  a: forms(`
    ‹t› ¦ ‹t› ¦ ‹t› ¦ ‹n› ¦ ‹n› ¦ ‹b› ¦ ‹l› ¦ ‹l› ¦ ‹d› ¦ ‹a› or ‹a› ¦ ‹a› and ‹a› ¦ ‹a› if ‹a› else ‹a› ¦ ‹a› | default(‹a›) ¦ ‹a› | d
    ‹a› | default(‹a›, boolean=‹b›) ¦ ‹l›[‹c›] ¦ ‹a›[‹a›] ¦ ‹d›[‹f›] ¦ ‹d›.a ¦ ‹d›.get(‹f›) ¦ ‹d›.get(‹a›, ‹a›) ¦ ‹l› | first ¦ ‹l› | last
    ‹l› | min ¦ ‹T› | max(‹b›) ¦ namespace(a=‹a›).a ¦ (‹l› | list).pop(‹c›) ¦ dict(‹d›).pop(‹f›, ‹a›) ¦ dict(‹d›).setdefault(‹f›, ‹a›)`),
};

const TEXTS = forms(String.raw`
  text ¦ prose ¦ odd ¦ "" ¦ "a" ¦ "Hello, World" ¦ "  two  words " ¦ "it's" ¦ "say \"hi\" it's" ¦ "a,b,,c" ¦ "a\nb\n\nc\n" ¦ "<b>&</b>" ¦ "aaa" ¦ "-12"
  "é😀ß" ¦ "a\r\nb\x0bc\u2028d" ¦ "snake_case x-ray (o'neil)" ¦ "ΟΔΟΣ İı" ¦ "\t\x1f\u00a0a\ufeff\x85" ¦ "back\\slash"`);
const NUMBERS = forms(`
  count ¦ ratio ¦ 0 ¦ 1 ¦ 2 ¦ 7 ¦ 10 ¦ 255 ¦ -3 ¦ 1234567 ¦ 9007199254740991 ¦ 0.0 ¦ 0.1 ¦ 0.5 ¦ 1.0 ¦ 2.5 ¦ 2.675 ¦ -1.5 ¦ 1e-5 ¦ 1e16
  1e22 ¦ 99.995 ¦ 123456.789 ¦ true`);

/** Where a form ends. The kinds that have no forms are arguments, and parts of a pattern or a name. */
const LEAVES: Readonly<Record<string, readonly string[]>> = {
  t: TEXTS,
  n: NUMBERS,
  b: ["true", "false"],
  T: ["words", '["b", "A", "a", ""]'],
  N: ["numbers", "[2, 1.0, 1, true]"],
  l: ["words", "numbers", "mixed", "[]", "()"],
  r: ["rows"],
  d: ["record", "rows[0]", "{}", '{"b": 1, "A": 3, "a": 2}'],
  a: [
    ...TEXTS.slice(0, 8),
    ...NUMBERS.slice(0, 6),
    ...forms("1.0 ¦ true ¦ false ¦ none ¦ gone ¦ record.gone ¦ nothing ¦ mixed ¦ record ¦ []"),
  ],
  /** A count or a position, one that may be left out, and a width. */
  c: forms("0 ¦ 1 ¦ 1 ¦ 2 ¦ 2 ¦ 3 ¦ 5 ¦ -1 ¦ -2 ¦ 40"),
  o: forms("none ¦ none ¦ 0 ¦ 1 ¦ 2 ¦ 4 ¦ -1 ¦ -3 ¦ 99 ¦ -99"),
  w: forms("1 ¦ 3 ¦ 4 ¦ 5 ¦ 8 ¦ 9 ¦ 12 ¦ 20"),
  /** A short text, and one that may spell a number. */
  s: forms(String.raw`"" ¦ " " ¦ "a" ¦ "a" ¦ "aa" ¦ "," ¦ "\n" ¦ "o" ¦ "😀" ¦ "<" ¦ "a H" ¦ "b"`),
  x: forms(
    String.raw`"12" ¦ " -7\n" ¦ "3.9" ¦ "1_000" ¦ "1__0" ¦ "0x1F" ¦ "0b11" ¦ "1e3" ¦ ".5" ¦ "5." ¦ "abc" ¦ "" ¦ "007" ¦ "+-1" ¦ "\x1f1" ¦ "٣" ¦ "nan" ¦ "-0"`,
  ),
  /** A field, a test and an attribute. */
  f: forms('"name" ¦ "name" ¦ "size" ¦ "size" ¦ "a" ¦ "owner.team" ¦ "tags.0" ¦ "draft" ¦ "items"'),
  k: "defined undefined none boolean true false number integer float string mapping sequence iterable callable escaped lower upper".split(
    " ",
  ),
  m: "a name items keys title index count real length start sort __class__".split(" "),
  /** The fields of `%` and of `format`. */
  p: "%d %5d %-5d| %05d %+d %x %X %o %.3d %f %.0f %.2f %08.2f %e %.1E %g %.3g %G %s %5s %r %i".split(" "),
  q: "d 5 <5 ^7 *>6 =+7 05 , _ ,.2f .0f .1% e .3g .3 +.1f 08.3f x b 10.2s s >4d".split(" "),
};

const VALUES = {
  text: "The quick brown fox",
  prose:
    "A well-known self-evident truth -- or not--so it goes.\n\n  Supercalifragilistic-expialidocious words,\tand 3-4 more---here",
  odd: "\u0000\u007f\u00ad\u200b\ud83d\ude00 ǆ ﬁn \"'",
  count: 3,
  ratio: 0.125,
  nothing: null,
  words: ["pear", "Apple", "fig", "apple", "é"],
  numbers: [3, 1, 2, 1, -4.5],
  mixed: [1, "a", null, [true, {}], 0, ""],
  record: { name: "Ada", a: [1, 2], items: [], size: 0, draft: null },
  rows: [
    { name: "b", size: 5, owner: { team: "web" }, tags: ["x"] },
    { name: "A", size: 20, owner: { team: "api" }, tags: ["y", "x"], draft: true },
    { name: "a", size: 5, owner: { team: "Web" }, tags: [] },
  ],
};

/** A value is seen through printing, through its `repr`, as a condition, in a loop, and after a change. */
const FRAMES = [
  ...Array(6).fill("{{ ‹› }}"),
  "{{ [‹›] }}",
  "{{ [‹›] }}",
  "{% if ‹› %}yes{% else %}no{% endif %}",
  "{% set v = ‹› %}{{ v is defined }} {{ v | list | length }} {{ v | list | length }}",
  '{% for v in ‹› %}{{ [v, loop.revindex, loop.previtem | d("-"), loop.nextitem is defined, loop.cycle(1, 2), loop.changed(v)] }}{% endfor %}',
  "{% set v = [] %}{% set w = [v] %}{% set _ = v.append(‹›) %}{% set _ = v.insert(‹c›, 1) %}{% set _ = v.extend(‹l›) %}{{ w }}",
  "{% set v = dict(a=1) %}{% set w = v.items() %}{% set _ = v.update(‹d›, b=‹›) %}{{ w }}",
  "{% set ns = namespace(v=‹›) %}{% for i in range(2) %}{% set ns.v = ns.v + ns.v %}{% endfor %}{{ ns.v }}",
];

const ROOT_KINDS = [..."ttttnnnbbTNllrda"] as Kind[];

function filled(form: string, depth: number, random: Random): string {
  return form.replace(/‹(\w)›/g, (_hole, kind: string) => expressionOf(kind, depth, random));
}

function expressionOf(wanted: string, depth: number, random: Random): string {
  const mayStray = wanted in FORMS || "cosf".includes(wanted);
  const kind = mayStray && random.below(30) === 0 ? "a" : wanted;
  if (depth > 0 && kind in FORMS && random.below(2) === 0)
    return `(${filled(random.pick(FORMS[kind as Kind]), depth - 1, random)})`;
  const leaf = random.pick(LEAVES[kind] as string[]);
  return /^[-\d]/.test(leaf) && (kind in FORMS || leaf.startsWith("-")) ? `(${leaf})` : leaf;
}

export function generateExpression(random: Random): Sample {
  const expression = filled(random.pick(FORMS[random.pick(ROOT_KINDS)]), random.below(3), random);
  const template = filled(random.pick(FRAMES), 0, random).replace("‹›", () => `(${expression})`);
  return {
    template,
    files: {},
    values: VALUES,
    jinja: { trimBlocks: false, lstripBlocks: false, keepTrailingNewline: false },
  };
}
