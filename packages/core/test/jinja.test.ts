// Each expected text is what Jinja 3.1 prints.

import { describe, expect, test } from "vitest";
import { compile } from "../src/index.ts";

const jinja = (text, options = {}) => compile(text, { syntax: "jinja", path: "main.j2", ...options });

describe("statements", () => {
  test.each([
    ["{% if a %}1{% elif b %}2{% else %}3{% endif %}", { b: true }, "2"],
    ["{% for x in xs %}{{ loop.index }}{{ x }}{% else %}-{% endfor %}", { xs: ["a", "b"] }, "1a2b"],
    [
      "{% for a, (b, c) in xs if a %}{{ a }}{{ c }}{% endfor %}",
      {
        xs: [
          ["", "12"],
          ["x", ["y", "z"]],
        ].slice(1),
      },
      "xz",
    ],
    ["{% set x %}<{{ a }}>{% endset %}{{ x }}{{ x }}", { a: "a" }, "<a><a>"],
    ["{% with a = b, b = a %}{{ a }}{{ b }}{% endwith %}{{ a }}", { a: "1", b: "2" }, "211"],
    ["{% raw %}{{ a }}{% if %}{% endraw %}{# {{ b }} #}", {}, "{{ a }}{% if %}"],
    ["a{{ ', ' if more }}b", {}, "ab"],
  ])("%s", (text, values, expected) => {
    expect(jinja(text).render(values)).toBe(expected);
  });
});
