// Reads the declaration files that tsc emits. TypeScript 7 has no JavaScript API, but its output is regular: each
// statement starts in the first column.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { libraryEntries } from "./entries.mjs";
import { ROOT } from "./workspace.mjs";

/**
 * @typedef {{ name: string, module: string, text: string }} Declaration `text` has the comments and every overload.
 * @typedef {{ declared: Map<string, Declaration>, links: Map<string, Link>, exported: string[] }} Module
 * @typedef {{ specifier: string, name: string }} Link An import or a re-export.
 * @typedef {Map<string, Module>} Modules By a path such as `core/render/prompt`.
 */

const ENTRIES = libraryEntries();
const STATEMENT = /^(?:\/\*\*(?:(?!\*\/).)*\*\/\n)*[a-z][^\n]*(?:\n(?:\/\*\*[^\n]*\*\/\n)?[ {}\])>][^\n]*)*/gms;
const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
const LIST = /^(import|export) (?:type )?\{([^}]*)\}(?: from "([^"]+)")?;/;
const HEAD = /^(export )?(?:declare )?(?:abstract )?(?:function|const|class|interface|type) (\w+)/;

/**
 * @param {string[]} packageNames Folders of packages/.
 * @returns {Modules}
 */
export function emitDeclarations(packageNames) {
  const folder = mkdtempSync(join(tmpdir(), "cuecard-api-"));
  try {
    for (const name of packageNames) {
      const flags = ["-p", join(ROOT, "packages", name), "--emitDeclarationOnly", "--outDir", join(folder, name)];
      execFileSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], { stdio: "inherit" });
    }
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".d.ts"));
    return new Map(
      files.map((file) => {
        const path = file.slice(0, -".d.ts".length).replaceAll("\\", "/");
        return [path, parseModule(path, readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n"))];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * @param {Modules} modules
 * @param {string} entry
 * @returns {Declaration[]}
 */
export function exportsOf(modules, entry) {
  return (modules.get(entry)?.exported ?? []).map((name) => {
    const found = resolve(modules, entry, name);
    if (found === undefined) throw new Error(`cannot report \`${name}\` of ${entry}: export each name by itself`);
    return found;
  });
}

/**
 * Our own declarations that this one names.
 * @param {Modules} modules
 * @param {Declaration} declaration
 * @returns {Declaration[]}
 */
export function mentionedBy(modules, declaration) {
  const code = withoutComments(declaration.text);
  const inline = [...code.matchAll(/import\("([^"]+)"\)\.(\w+)/g)].map(([, specifier = "", name = ""]) =>
    resolve(modules, moduleAt(declaration.module, specifier), name),
  );
  const names = code.replace(/"[^"\n]*"/g, "").match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? [];
  const named = names.map((name) => resolve(modules, declaration.module, name));
  return [...inline, ...named].filter((found) => found !== undefined);
}

/**
 * @param {string} text
 * @returns {string}
 */
function withoutComments(text) {
  return text.replace(COMMENT, "");
}

/**
 * @param {string} path
 * @param {string} source
 * @returns {Module}
 */
function parseModule(path, source) {
  /** @type {Module} */
  const module = { declared: new Map(), links: new Map(), exported: [] };
  for (const [text] of source.matchAll(STATEMENT)) {
    const code = withoutComments(text);
    const [, keyword, list = "", specifier] = LIST.exec(code) ?? [];
    for (const [, name = "", alias = name] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      if (specifier) module.links.set(alias, { specifier, name });
      if (keyword === "export") module.exported.push(alias);
    }
    if (/^export (?:type )?\*/.test(code)) module.exported.push("*");
    const [, isExported, name] = HEAD.exec(code) ?? [];
    if (name === undefined) continue;
    const overloads = module.declared.get(name)?.text;
    module.declared.set(name, { name, module: path, text: overloads ? `${overloads}\n${text}` : text });
    if (isExported && !overloads) module.exported.push(name);
  }
  return module;
}

/**
 * Follows imports and re-exports. Undefined for what is global or another project's.
 * @param {Modules} modules
 * @param {string} path
 * @param {string} name
 * @returns {Declaration | undefined}
 */
function resolve(modules, path, name) {
  const module = modules.get(path);
  const link = module?.links.get(name);
  return link ? resolve(modules, moduleAt(path, link.specifier), link.name) : module?.declared.get(name);
}

/**
 * @param {string} from
 * @param {string} specifier
 * @returns {string}
 */
function moduleAt(from, specifier) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(from), specifier).replace(/\.[jt]s$/, "");
  const entry = ENTRIES.find(({ scopedName }) => scopedName === specifier);
  return entry ? `${entry.folder}/${entry.stem}` : specifier;
}
