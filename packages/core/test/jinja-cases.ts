// A template, the text that Jinja 3.1 gives for it with these values and files, and any options.

export const VALUES = { x: "X", n: 2, s: "ab", xs: ["a", "b"], pairs: [["k", [1, 2]]], d: { items: "key", k: "v" } };

export const FILES = {
  show: "[{{ x }}{{ loop.index if loop is defined }}]\n",
  setter: "{% set x = 'inner' %}{% set ns.n = ns.n + 1 %}",
  base: "<{% block a %}A{% block b %}B{% endblock %}{% endblock %}|{{ x }}>",
  middle: "{% extends 'base' %}{% block b %}m{{ super() }}{% endblock %}",
  rows: "{% for x in xs %}{% block a %}{% endblock %}{% block b scoped %}{% endblock %}{% endfor %}",
  cells: "{% for x in xs %}{% block a %}{{ x }}{% endblock %}{% endfor %}",
  form: "{% block a required %}{% endblock %}",
  echo: "{% block a %}{{ x }}{% endblock %}",
};

const TRIM = { trimBlocks: true };
const LSTRIP = { lstripBlocks: true };

export const CASES = {
  statements: [
    ["{% if absent %}1{% elif n %}2{% else %}3{% endif %}", "2"],
    ["{% if n: %}1{% else: %}2{% endif %}", "1"],
    ["{% for x in xs %}{{ loop.index }}{{ x }}{{ loop.revindex0 }}{% else %}-{% endfor %}", "1a12b0"],
    ["{% for x in xs if x == 'c' %}{{ x }}{% else %}{{ x }}{% endfor %}", "X"],
    ["{% for x in xs if x != 'a' %}{{ loop.index }}/{{ loop.length }}{% endfor %}", "1/1"],
    ["{% for a, (b, c) in pairs %}{{ a }}{{ c }}{% endfor %}", "k2"],
    ["{% for key in d %}{{ key }} {% endfor %}{% for a in 1, 2 %}{{ a }}{% endfor %}", "items k 12"],
    ["{% set a, b = s %}{{ b }}{{ a }}", "ba"],
    ["{% set a %}<{{ n }}>{% endset %}{{ a }}{{ a }}", "<2><2>"],
    ["{% set a | trim | upper %} {{ s }} {% endset %}{{ a }}.", "AB."],
    ["{% set ns = namespace() %}{% set ns.a %}t{% endset %}{{ ns.a }}", "t"],
    ["{% with x = n, n = x %}{{ x }}{{ n }}{% endwith %}{{ x }}", "2XX"],
    ["{% filter upper | replace('A', '-') %}{{ s }}c{% endfilter %}", "-BC"],
    ["{% set made = [] %}{% do made.append(n) %}{{ made }}", "[2]"],
    ["{% raw %}{{ a }}{% if %}{% endraw %}{# {{ b }} #}", "{{ a }}{% if %}"],
    ["{% include 'sh' ~ 'ow' %}{% include 'absent' ignore missing with context %}", "[X]"],
  ],
  expressions: [
    ["{{ 1 + 2 * 3 ** 2 // 4 }} {{ 2 ** 3 ** 2 }} {{ -n ** 2 }} {{ -1 | abs }} {{ n * 2 ~ 1 }}", "5 64 4 1 41"],
    ["{{ 1 < n < 3 }} {{ 1 < n > 3 }} {{ 'a' in s in [true] }} {{ not 'c' not in xs }}", "True False False False"],
    ["{{ 1.0 }} {{ 1e3 }} {{ 1_0 }} {{ 0x1f }} {{ 0b11 }} {{ -0 }} {{ -0.0 }}", "1.0 1000.0 10 31 3 0 -0.0"],
    ["{{ 'a' \"b\" '\\x41\\u00e9\\101\\n\\q' }}", "abAéA\n\\q"],
    ["{{ '}}' }}{{ {'a': {'b': 1}} }}{{ (1,) }}{{ () }}{{ n, s }}", "}}{'a': {'b': 1}}(1,)()(2, 'ab')"],
    ["{{ s[1:] }}{{ s[::-1] }}{{ xs[-1] }}{{ pairs.0.1.0 }}{{ (xs + ['c'])[n] }}", "bbab1c"],
    ["{{ d['items'] }} {{ d.items is string }} {{ d.items() | list | length }}", "key False 2"],
    ["{{ n is divisibleby 2 }} {{ n is not in [1] }} {{ absent is defined or n is eq(2) }}", "True True True"],
    ["a{{ ', ' if absent }}{{ 'b' ~ ('!' if absent) }}{{ ('c' if absent) | default('d') }}", "abd"],
    ["{{ s | replace(old='a', new='c',) }}", "cb"],
    ["{% if absent %}{{ absent.describe() | own }}{% endif %}ok", "ok"],
  ],
  "white space": [
    ["a \n {%- if n -%} \n b \n {#- -#} c {{- n -}} d{% endif %}", "abc2d"],
    ["a\x1c\x85{{- n -}}\ufeffb", "a2\ufeffb"],
    ["a\r\nb\rc{{ 'd\r\ne' }}\r\n", "a\nb\ncd\ne"],
    ["a\n\n", "a\n"],
    ["a\n", "a\n", { keepTrailingNewline: true }],
    ["{% if n %}\n\na{{ n }}\n{# #}\r\n{% endif +%}\nb", "\na2\n\nb", TRIM],
    ["{% raw %}\na{% endraw %}\nb", "\nab", TRIM],
    [" {% if n %} {# #}\n\t{{ n }}\n {%+ endif %}\n {# #}b", " \n\t2\n \nb", LSTRIP],
    ["{% if n %}\n  {% if n %}\n  a\n  {% endif %}\n{% endif %}\n", "  a\n", { ...TRIM, ...LSTRIP }],
  ],
  scopes: [
    ["{% if n %}{% set x = 1 %}{% endif %}{{ x }}", "1"],
    ["{% for a in xs %}{{ x }}{% set x = a %}{{ x }}{% endfor %}{{ x }}", "XaXbX"],
    ["{% for a in xs %}{{ x is defined }}{% endfor %}{% set x = 1 %}", "FalseFalse"],
    ["{% set x %}{{ x | default('-') }}{% endset %}{{ x }}", "-"],
    ["{% include 'show' %}{% set x = 1 %}{% include 'show' %}", "[X][1]"],
    ["{% for x in xs %}{% include 'show' %}{% endfor %}", "[a][b]"],
    ["{% for x in xs %}{{ loop.first }}{% include 'show' %}{% endfor %}", "True[a1]False[b2]"],
    ["{% set ns = namespace(n=0) %}{% include 'setter' %}{{ x }}{{ ns.n }}", "X1"],
    ["{% set ns = namespace(n=0) %}{% for a in xs if not ns.n %}{{ a }}{% set ns.n = 1 %}{% endfor %}", "a"],
    ["{% set ns = namespace(n=0) %}{% for a in xs if not ns.n %}{{ a }}{% include 'setter' %}{% endfor %}", "a"],
  ],
  inheritance: [
    ["{% extends 'base' %}lost{{ absent }}{% block other %}lost{% endblock %}", "<AB|X>"],
    ["above{% extends 'base' %}{% set x = 1 %}{% include 'show' %}", "above[1]<AB|1>"],
    ["{% extends 'middle' %}{% block b %}c{{ super() }}{{ super() | lower }}{% endblock b %}", "<AcmBmb|X>"],
    ["{% extends 'middle' %}{% if absent %}{% block a %}c{{ super() }}{% endblock %}{% endif %}", "<cAmB|X>"],
    [
      "{% extends 'rows' %}{% block a %}{{ x }}{% endblock %}{% block b %}{{ x }}{{ loop.index }}{% endblock %}",
      "Xa1Xb2",
    ],
    ["{% extends 'echo' %}{% block a %}{% set x = 1 %}{{ x }}{{ super() }}{% endblock %}", "1X"],
    [
      "{% extends 'echo' %}{% if absent %}{% for a in xs if l %}{% block a %}c{% endblock %}{% do l.pop() %}{% else %}{% endfor %}{% endif %}",
      "c",
    ],
    ["{% extends 'cells' %}{% block a %}({{ super() }}){% endblock %}", "(X)(X)"],
    ["{% extends 'form' %}{% block a %}filled{% endblock %}", "filled"],
    ["{% block b %}own{% endblock %}{% include 'middle' %}{% include 'base' %}", "own<AmB|X><AB|X>"],
  ],
};
