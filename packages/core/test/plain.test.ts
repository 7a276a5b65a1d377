import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CuecardError, compile, formatDiagnostics, lint, parseTemplate } from "../src/index.ts";
import { codesOf, diagnosticsOf, SEEDED } from "./support.ts";

const FRAGMENTS = [
  "{{",
  "}}",
  "{",
  "}",
  "a",
  "b",
  " ",
  "\n",
  "\r\n",
  "$",
  "$ARGUMENTS",
  "[0]",
  "$&",
  "\\",
  "---\n",
  ": ",
  "🦊",
  "`",
];
const MARKERS = [
  "${public.a}",
  "${input:a}",
  "\n>>> file://a\n",
  '{{ role "system" }}',
  "arguments: [a]\n",
  "syntax: rich\n",
];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS, ...MARKERS), fc.string()))
  .map((parts) => parts.join(""));

describe("properties", () => {
  test.each(["plain", "agent", "rich"])("a value is never read again in %s", (syntax) => {
    const prompt = compile("<{{a}}|{{b}}|$ARGUMENTS>", { syntax });
    fc.assert(
      fc.property(hostile, hostile, hostile, (a, b, free) => {
        expect(prompt.render(Object.entries({ a, b, "": free }))).toBe(`<${a}|${b}|${free}>`);
      }),
      SEEDED,
    );
  });

  test.each(["plain", "agent", "rich", "harn"])("text with no marker renders to itself in %s", (syntax) => {
    const unmarked = hostile.map((text) => text.replace(/\{(?=\{)|\$(?=ARGUMENTS|\{public)|>(?=>> )/g, "$&_"));
    fc.assert(
      fc.property(unmarked, (text) => {
        expect(compile(text, { syntax }).render()).toBe(text);
      }),
      SEEDED,
    );
  });

  test.each(["plain", "agent", "rich", "harn"])("nothing but a CuecardError is thrown in %s", (syntax) => {
    const values = fc.oneof(
      fc.dictionary(fc.constantFrom("a", "b", ""), fc.anything({ withMap: true, withBigInt: true })),
      fc.anything(),
    );
    fc.assert(
      fc.property(hostile, values, (text, given) => {
        const template = parseTemplate(text, { syntax });
        formatDiagnostics(template.validate());
        try {
          template.explain(given);
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(CuecardError);
        }
      }),
      SEEDED,
    );
  });
});

describe("missing values", () => {
  test("are all reported at once with a syntax error, in source order, at their whole tags", () => {
    const template = parseTemplate("---\nname: x\n---\n🦊 {{ a }}\n{{}} {{b}} {{c", { path: "x.md" });
    expect(diagnosticsOf(() => template.render({}))).toMatchObject([
      { code: "argument_missing", file: "x.md", line: 4, column: 3, start: 19, end: 26, via: [] },
      { code: "tag_empty", line: 5, column: 1 },
      { code: "argument_missing", line: 5, column: 6 },
      { code: "tag_unclosed", line: 5, column: 12 },
    ]);
  });

  test("stand in the error's message with their place and help", () => {
    expect(() => compile("Fix {{file}}", { path: "a.md" }).render({ flie: "x" })).toThrow(
      "a.md:1:5: no value for `file` [argument_missing]\n  help: the nearest name passed is `flie`; give `file` a value",
    );
  });

  test.each(["${{ github.sha }}", "<p style={{ top: 0 }} />", "{{#if x}}"])(
    "get help for foreign braces: %s",
    (text) => {
      expect(diagnosticsOf(() => compile(text).render({}))[0].help).toMatch(/syntax: agent.*syntax: rich.*raw/);
    },
  );

  test("are counted past the first hundred", () => {
    const diagnostics = diagnosticsOf(() => compile("{{a}}".repeat(130)).render({}));
    expect(diagnostics).toHaveLength(101);
    expect(diagnostics.at(-1).message).toBe("and 30 more problems");
  });

  test.each([null, undefined])("include %s", (value) => {
    expect(codesOf(diagnosticsOf(() => compile("{{a}}").render({ a: value })))).toEqual(["argument_missing"]);
  });
});

test.each([[[1]], [{}], [Number.NaN], [() => 1], [new Date(0)], [1n]])("%o does not print", (value) => {
  expect(codesOf(diagnosticsOf(() => compile("{{a}} $ARGUMENTS").render({ a: value, b: value })))).toEqual([
    "argument_invalid",
    "argument_invalid",
  ]);
});

test("numbers and booleans print, and a Map is pairs", () => {
  expect(
    compile("{{a}} $ARGUMENTS").render(
      new Map([
        ["a", 0],
        ["b", false],
      ]),
    ),
  ).toBe("0 false");
});

describe("warnings", () => {
  const warningsOf = (text, values, options) => compile(text, options).assemble(values).warnings;

  test("name each value that left no mark", () => {
    const values = [
      ["a", 1],
      ["a", 2],
      ["b", 3],
      ["", "free"],
    ];
    expect(codesOf(warningsOf("{{a}}", values))).toEqual(["argument_duplicate", "argument_unused", "argument_unused"]);
  });

  test.each(["Fix {file}", "Fix ${file}"])("show two braces for %s", (text) => {
    expect(warningsOf(text, { file: "a" })).toMatchObject([{ column: 5, help: expect.stringContaining("{{file}}") }]);
  });

  test("name a value that is declared and never read", () => {
    expect(codesOf(warningsOf("x", { a: 1 }, { arguments: ["a"] }))).toEqual(["argument_unused"]);
  });

  test("reach onWarning", () => {
    const heard = [];
    expect(compile("x").render({ a: 1 }, { onWarning: (warning) => heard.push(warning.code) })).toBe("x");
    expect(heard).toEqual(["argument_unused"]);
  });

  test("in agent, name an unfilled placeholder outside code only", () => {
    const text = "{{a}} `{{b}}`\n```\n{{c}}\n```\n${input:d}";
    expect(warningsOf(text, {}, { syntax: "agent" }).map(({ line }) => line)).toEqual([1, 5]);
  });

  test("in agent, name a free value that no index takes", () => {
    const values = [
      ["", "a"],
      ["", "b"],
    ];
    expect(warningsOf("$ARGUMENTS[1]", values, { syntax: "agent" })).toMatchObject([
      { message: "the free text `a` is not used" },
    ]);
  });
});

describe("agent", () => {
  const render = (text, ...free) => parseTemplate(text, { syntax: "agent" }).render(free.map((value) => ["", value]));

  test("a declared name takes its value away from $ARGUMENTS, and needs a word boundary", () => {
    expect(render("---\narguments: [pr, pr-id]\n---\n$pr $pr-id $pr-x $price [$ARGUMENTS]", "1", "2", "3")).toBe(
      "1 2 1-x $price [3]",
    );
  });

  test("a name that is declared only as a hint leaves its value to $ARGUMENTS", () => {
    expect(render("---\narguments: [{ name: file }]\n---\nReview $ARGUMENTS", "a.ts")).toBe("Review a.ts");
  });

  test("a declaration with another tool's details keeps its name and its position", () => {
    expect(render("---\narguments: [{ name: n, type: integer }, { name: file }]\n---\n$n $file", "3", "a.ts")).toBe(
      "3 a.ts",
    );
  });

  test("names may be separated by spaces, if the body uses one", () => {
    expect(render("---\narguments: issue branch\n---\n$issue on $branch", "12", "main")).toBe("12 on main");
    expect(render("---\narguments: optional query\n---\nSearch")).toBe("Search");
  });

  test("free values that no declared name takes are appended", () => {
    expect(render("---\narguments: [a]\n---\n$a", "1", "2")).toBe("1\n\nARGUMENTS: 2");
  });

  test("references and unclosed braces are text", () => {
    const text = "${public.a} {{ {{}}\n>>> file://x\n{{";
    expect(render(text)).toBe(text);
  });

  test.each(["syntax: /cmd [x]", "arguments: [--flag, <file>]", "arguments: 3", "enabledTools: 1"])(
    "passes over `%s`",
    (line) => {
      expect(render(`---\n${line}\n---\nBody`)).toBe("Body");
    },
  );
});

describe("the code frame", () => {
  const frameOf = (text) => formatDiagnostics(diagnosticsOf(() => compile(text, { path: "review.md" }).render({})));

  test("marks the place, and draws a repeated mistake once", () => {
    expect(frameOf("\n\nReview {{ file }}\n{{file}}")).toMatchInlineSnapshot(`
      "error[argument_missing]: no value for \`file\`
       --> review.md:3:8
        |
      3 | Review {{ file }}
        |        ^^^^^^^^^^
        = note: also at 4:1
        = help: give \`file\` a value"
    `);
  });

  test("lines up under tabs and wide characters, and shows controls", () => {
    expect(frameOf("\t語\u001b[2J {{a}}")).toContain("1 |     語␛[2J {{a}}\n  |            ^^^^^");
  });

  test.each(["x", "\t", "語", "\u0085"])("shows at most 200 columns of a line of %j", (filler) => {
    const line = frameOf(`${filler.repeat(5000)}{{a}}${filler.repeat(5000)}`).split("\n")[3];
    expect(line).toContain("{{a}}");
    expect(line.replaceAll("語", "xx").length).toBeLessThanOrEqual("1 | ".length + 200);
  });
});

test("logic in a plain file is pointed to the rich syntax, by a render and by lint", () => {
  const prompt = compile("{{ if x }}a{{ end }} {{ for whom }}");
  expect(diagnosticsOf(() => prompt.render({}))[0].help).toContain("`.prompt`");
  expect(lint(prompt)).toMatchObject([{ code: "logic_foreign", column: 1 }]);
});
