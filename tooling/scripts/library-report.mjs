// The reports in docs/api/ of what the libraries export.
import { emitDeclarations, exportsOf, mentionedBy, withoutComments } from "./declarations.mjs";

/**
 * @typedef {import("./declarations.mjs").Declaration} Declaration
 * @typedef {object} Entry
 * @property {string} name What a user imports.
 * @property {string} report Its report, from the root.
 * @property {Declaration[]} exported
 * @property {Declaration[]} unexported What its signatures mention, although no entry exports it.
 */

const ENTRIES = [
  { name: "@cuecard/core", module: "core/index", report: "docs/api/core.md" },
  { name: "@cuecard/core/node", module: "core/node", report: "docs/api/core-node.md" },
  { name: "@cuecard/runner", module: "runner/index", report: "docs/api/runner.md" },
];

/** @returns {Entry[]} */
export function publicEntries() {
  const modules = emitDeclarations(["core", "runner"]);
  const nameable = new Set(ENTRIES.flatMap(({ module }) => exportsOf(modules, module)));
  return ENTRIES.map(({ name, module, report }) => {
    const exported = exportsOf(modules, module);
    const reached = new Set(exported);
    for (const declaration of reached) {
      for (const other of mentionedBy(modules, declaration)) if (!nameable.has(other)) reached.add(other);
    }
    return { name, report, exported, unexported: [...reached].slice(exported.length) };
  });
}

/**
 * Comments are left out, so that the report changes only when the promise does.
 * @param {Entry} entry
 * @returns {string}
 */
export function libraryReport({ name, exported, unexported }) {
  const isType = (/** @type {Declaration} */ { text }) => /^(?:export )?(?:interface|type) /m.test(text);
  return [
    `<!-- Generated from the emitted declarations by \`npm run docs\`. -->\n\n# \`${name}\`\n`,
    ...section(
      "Values",
      exported.filter((declaration) => !isType(declaration)),
    ),
    ...section("Types", exported.filter(isType)),
    ...section("Helpers of those types, not exported", unexported),
  ].join("\n");
}

/**
 * @param {string} title
 * @param {Declaration[]} declarations
 * @returns {string[]}
 */
function section(title, declarations) {
  const signatures = declarations
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ text }) => withoutComments(text).replace(/^ {4}#private;\n|^(?:export )?(?:declare )?/gm, ""));
  return signatures.length === 0 ? [] : [`## ${title}\n\n\`\`\`ts\n${signatures.join("\n\n")}\n\`\`\`\n`];
}
