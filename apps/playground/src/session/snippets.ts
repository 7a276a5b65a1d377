// The command and the program that give a session's result elsewhere. Both throw a CuecardError for unreadable values.

import { parseTemplate, readValues } from "@cuecard/core";
import { folderOf, joinPath } from "@cuecard/core/files";
import { isIdentifier } from "@cuecard/core/syntax";
import { isDict, pairsOfWritten, readJson, writeJson } from "@cuecard/core/values";
import { type Session, type SourceFile, templatePath } from "./session.ts";

const VALUES_FILE = "cuecard-values.yaml";
const LONGEST_INLINE_VALUES = 2000;

/** For a POSIX shell. What needs files writes them to a new temporary folder, never into the user's own. */
export function shellCommand(session: Session, asRequest = false): string {
  const { template, syntax, model, style } = session;
  const valueWords = wordsOfValues(session);
  const words = [
    ...(syntax === "plain" ? [] : ["--syntax", syntax]),
    ...(model === "" ? [] : [`--model=${model}`]),
    ...(style === "" ? [] : [`--style=${style}`]),
    ...(asRequest ? ["--to", "request"] : []),
    ...(valueWords ?? ["--args", VALUES_FILE]),
  ].map(shellWord);
  const files = [...partialsOf(session), ...(valueWords ? [] : [{ path: VALUES_FILE, text: session.values }])];
  if (files.length === 0) return [`printf %s ${shellWord(template)} |\n  cuecard render -`, ...words].join(" ");

  const path = templatePath(syntax);
  const folders = [...new Set(files.map((file) => folderOf(file.path)))].filter((folder) => folder !== ".");
  const steps = [
    'cd "$(mktemp -d)"',
    ...folders.map((folder) => `mkdir -p ${shellWord(`./${folder}`)}`),
    ...[...files, { path, text: template }].map(
      (file) => `printf %s ${shellWord(file.text)} > ${shellWord(`./${file.path}`)}`,
    ),
    [`cuecard render ./${path} --no-stdin`, ...words].join(" "),
  ];
  return `(\n${steps.join(" &&\n")}\n)`;
}

export function typeScriptCode(session: Session, asRequest = false): string {
  const { template, syntax, model, style } = session;
  const literal = literalOfValues(session);
  const imports = [
    ...(model === "" ? [] : ["describeModel"]),
    "parseTemplate",
    ...(literal ? [] : ["readValues"]),
    ...(style === "" ? [] : ["resolveStyle", "systemText"]),
  ];
  const files = partialsOf(session).map(({ path, text }) => `    ${keyLiteral(path)}: ${textLiteral(text)},`);
  return [
    `import { ${imports.join(", ")} } from "@cuecard/core";`,
    ...(literal ? [] : ['import { pairsOfWritten } from "@cuecard/core/values";']),
    "",
    `const text = ${textLiteral(template)};`,
    "",
    "const template = parseTemplate(text, {",
    `  syntax: "${syntax}",`,
    ...(files.length > 0 ? ["  files: {", ...files, "  },"] : []),
    "});",
    "",
    `const values = ${literal ?? `pairsOfWritten(readValues(${textLiteral(session.values)}))`};`,
    "",
    ...(style === ""
      ? []
      : [`console.log(systemText({ style: resolveStyle(${JSON.stringify(style)}) }));`, "console.log();"]),
    `console.log(template.${asRequest ? "request" : "render"}(values${model === "" ? "" : `, { llm: describeModel(${JSON.stringify(model)}) }`}));`,
    "",
  ].join("\n");
}

/** A link can name a partial anything. One that leaves the folder cannot be included, and must not be written either. */
function partialsOf({ partials }: Session): SourceFile[] {
  return partials
    .filter(({ path }) => !path.startsWith("/"))
    .map(({ path, text }) => ({ path: joinPath(".", path), text }))
    .filter(({ path }) => !/^\.\.?(?:\/|$)/.test(path));
}

/** The values as words of a command, or null if words cannot say them exactly. */
function wordsOfValues({ template, syntax, values }: Session): string[] | null {
  const pairs = pairsOfWritten(readValues(values));
  const named = pairs.filter(([key]) => key !== "");
  const free = pairs.filter(([key, value]) => key === "" && value !== null).map(([, value]) => value);
  const parsed = parseTemplate(template, { syntax });
  const isWord = (key: string): boolean =>
    isIdentifier(key) && (parsed.syntax !== "agent" || parsed.arguments.some(({ name }) => name === key));
  if (!named.every(([key, value]) => isWord(key) && survivesJson(value))) return null;
  if (free.some((value) => Array.isArray(value) || isDict(value))) return null;
  const words = [...named.map(argumentWord), ...(free.length > 0 ? ["--", ...free.map(String)] : [])];
  // The system limits the length of a command's words, but not what the shell's own `printf` writes to a file.
  return words.join(" ").length <= LONGEST_INLINE_VALUES ? words : null;
}

/** YAML spells some numbers, such as `.5`, in a way that JSON cannot. */
function survivesJson(value: unknown): boolean {
  const reread = readJson(writeJson(value));
  return "value" in reread && withSpellings(reread.value) === withSpellings(value);
}

/** JSON in which a number that keeps its spelling is that spelling, in quotes. */
function withSpellings(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key: string, converted: unknown) {
    return typeof converted === "number" && typeof this[key] === "object" ? String(this[key]) : converted;
  });
}

/** After a plain `=`, a text that looks like a list or an object may be read as one. */
function argumentWord([key, value]: [string, unknown]): string {
  return typeof value === "string" && !/^\s*[[{]/.test(value) ? `${key}=${value}` : `${key}:=${writeJson(value)}`;
}

/** The values in JavaScript, or null if it would lose a number's spelling or the order of a dict's keys. */
function literalOfValues({ values }: Session): string | null {
  const pairs = pairsOfWritten(readValues(values));
  if (pairs.some(([, value]) => writeJson(value) !== withSpellings(value))) return null;
  const dict = Object.fromEntries(pairs);
  const keys = Object.keys(dict);
  return dataLiteral(pairs.every(([key], index) => key === keys[index]) ? dict : pairs);
}

/** A control character is spelled out, because a terminal would obey it when it is pasted. */
function shellWord(text: string): string {
  if (/^\w[\w=:./@,+-]*$|^[.-][\w=:./-]+$/.test(text)) return text;
  const spell = (control: string): string =>
    `'"$(printf '${[...new TextEncoder().encode(control)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}')"'`;
  return `'${text.replaceAll("'", "'\\''").replace(/(?![\n\t])\p{Cc}/gu, spell)}'`;
}

function textLiteral(text: string): string {
  const escaped = text.replace(/[\\`]|\$(?=\{)/g, "\\$&");
  return `\`${escaped.replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, (control) => `\\u{${control.charCodeAt(0).toString(16)}}`)}\``;
}

/** In an object literal, a plain `"__proto__"` key would set the prototype. */
function keyLiteral(key: string): string {
  return key === "__proto__" ? '["__proto__"]' : JSON.stringify(key);
}

function dataLiteral(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/^( +)"__proto__"(?=:)/gm, `$1${keyLiteral("__proto__")}`);
}
