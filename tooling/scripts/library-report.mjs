// The reports in docs/api/ of what the libraries export.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { emitDeclarations, exportsOf, mentionedBy } from "./declarations.mjs";
import { libraryEntries } from "./entries.mjs";
import { ROOT } from "./workspace.mjs";

/**
 * @typedef {import("./declarations.mjs").Declaration} Declaration
 * @typedef {object} Entry
 * @property {string} name What a user imports.
 * @property {string} report Its report, from the root.
 * @property {boolean} isForApps If not, it is for those who build tools, and its report is its reference.
 * @property {string} subject The comment that its file starts with, if any.
 * @property {Declaration[]} exported
 * @property {Declaration[]} unexported What its signatures mention, although no entry for the same readers exports it.
 */

const FOR_APPS = ["cuecard", "cuecard/node", "cuecard/runtime", "cuecard/runner"];

/** @returns {Entry[]} */
export function publicEntries() {
  const listed = libraryEntries();
  const modules = emitDeclarations([...new Set(listed.map(({ folder }) => folder))]);
  const entries = listed.map(({ name, scopedName, folder, stem }) => ({
    name,
    report: `docs/api/${scopedName.split("/").slice(1).join("-")}.md`,
    isForApps: FOR_APPS.includes(name) || folder === "adapters",
    subject: firstCommentOf(join(ROOT, "packages", folder, "src", `${stem}.ts`)),
    exported: exportsOf(modules, `${folder}/${stem}`),
  }));
  return entries.map((entry) => {
    // An app should not need a tool builder's entry to name a type.
    const peers = entries.filter(({ isForApps }) => isForApps || !entry.isForApps);
    const nameable = new Set(peers.flatMap(({ exported }) => exported));
    const reached = new Set(entry.exported);
    for (const declaration of reached) {
      for (const other of mentionedBy(modules, declaration)) if (!nameable.has(other)) reached.add(other);
    }
    return { ...entry, unexported: [...reached].slice(entry.exported.length) };
  });
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
export function libraryReport({ name, isForApps, subject, exported, unexported }) {
  const isType = (/** @type {Declaration} */ { text }) => /^(?:export )?(?:interface|type) /m.test(text);
  const values = exported.filter((declaration) => !isType(declaration));
  return [
    `<!-- Generated from the emitted declarations by \`npm run docs\`. -->\n\n# \`${name}\`\n`,
    ...(isForApps || subject === "" ? [] : [subject]),
    ...section("Values", values),
    ...section("Types", exported.filter(isType)),
    ...section("Helpers of those types, not exported", unexported),
  ].join("\n");
}

/**
 * @param {string} path
 * @returns {string}
 */
function firstCommentOf(path) {
  const comment = /^(?:\/\/ .*\n)*/.exec(readFileSync(path, "utf8").replaceAll("\r\n", "\n"))?.[0] ?? "";
  return comment.replace(/^\/\/ /gm, "");
}

/**
 * @param {string} title
 * @param {Declaration[]} declarations
 * @returns {string[]}
 */
function section(title, declarations) {
  const signatures = declarations
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ text }) => text.replace(/^ {4}#private;\n|^(?:export )?(?:declare )?/gm, ""));
  return signatures.length === 0 ? [] : [`## ${title}\n\n\`\`\`ts\n${signatures.join("\n\n")}\n\`\`\`\n`];
}
