import { prose } from "./prose.mjs";

/**
 * How an engine spells the parts of a workload.
 * @typedef {object} Dialect
 * @property {(name: string) => string} value
 * @property {(body: string) => string} eachTool
 * @property {string} toolLine The upper-cased name, the description, and the parameters joined by commas.
 * @property {(name: string, text: string) => string} include
 */

/** @typedef {Record<string, unknown>} Values */
/** @typedef {{ name: string, text: string }} Part An included template. */

/**
 * @typedef {object} Workload
 * @property {string} name
 * @property {Values} values
 * @property {(values: Values) => string} literal The hand-written rendering, which every engine must equal.
 * @property {(dialect: Dialect, part: Part) => string} source
 * @property {(dialect: Dialect) => string} [partial] Included at the very end of the source.
 */

const BUG = { test: "parses_crlf", file: "src/parse.ts", hint: "it fails only when a line ends in <CR> & <LF>" };
const ADVICE = prose(240);

/** @type {Workload} */
const SMALL = {
  name: "300 B, 3 values",
  values: BUG,
  literal: ({ test, file, hint }) => `The test ${test} fails. Start in ${file}.\n${ADVICE}\nHint: ${hint}.`,
  source: ({ value }) =>
    `The test ${value("test")} fails. Start in ${value("file")}.\n${ADVICE}\nHint: ${value("hint")}.`,
};

const NOTES = Object.fromEntries([..."abcdefghijklmnopqrst"].map((key) => [key, `the note on <${key}> & its tests`]));
const GAP = `\n${prose(390)}\n`;

/** @type {Workload} */
export const LARGE = {
  name: "8 KB, 20 values",
  values: NOTES,
  literal({ a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t }) {
    return `${a}${GAP}${b}${GAP}${c}${GAP}${d}${GAP}${e}${GAP}${f}${GAP}${g}${GAP}${h}${GAP}${i}${GAP}${j}${GAP}\
${k}${GAP}${l}${GAP}${m}${GAP}${n}${GAP}${o}${GAP}${p}${GAP}${q}${GAP}${r}${GAP}${s}${GAP}${t}${GAP}End.`;
  },
  source: ({ value }) => `${Object.keys(NOTES).map(value).join(GAP)}${GAP}End.`,
};

const AGENT = {
  product: "the billing service",
  team: "Payments & Risk",
  tools: Array.from({ length: 50 }, (_, index) => ({
    name: `tool_${index}`,
    description: `Looks up <record ${index}> and returns its fields`,
    parameters: ["id", "fields", "limit"],
  })),
};

/** @type {Workload} */
const RICH = {
  name: "50-item loop, 2 filters, include",
  values: AGENT,
  literal(values) {
    const { product, team, tools } = /** @type {typeof AGENT} */ (values);
    let lines = "";
    for (const { name, description, parameters } of tools) {
      lines += `\n- ${name.toUpperCase()}: ${description} (${parameters.join(", ")})`;
    }
    return `You maintain ${product}. Tools:${lines}\nRules: Ask ${team} first. ${ADVICE}`;
  },
  // No block tag stands alone on a line, where engines differ on white space.
  source: ({ value, eachTool, toolLine, include }, { name, text }) =>
    `You maintain ${value("product")}. Tools:${eachTool(`\n- ${toolLine}`)}\nRules: ${include(name, text)}`,
  partial: ({ value }) => `Ask ${value("team")} first. ${ADVICE}`,
};

export const WORKLOADS = [SMALL, LARGE, RICH];
