// The command and the program that give a session's result elsewhere. Both throw a CuecardError for unreadable values.

import { readValues } from "@cuecard/core";
import { CONFIG_FILE } from "@cuecard/core/config";
import { folderOf, joinPath } from "@cuecard/core/files";
import { isIdentifier } from "@cuecard/core/syntax";
import { isDict, pairsOfWritten, readJson, writeJson } from "@cuecard/core/values";
import { llmOf, templateOf } from "../worker/render-session.ts";
import { type Session, type SourceFile, templatePath } from "./session.ts";
import { templateOptions } from "./template-options.ts";

const VALUES_FILE = "cuecard-values.yaml";
const LONGEST_INLINE_VALUES = 2000;

/** For a POSIX shell. What needs files writes them to a new temporary folder, never into the user's own. */
export function shellCommand(session: Session, asRequest = false): string {
  const { template, syntax, model, style, budget } = session;
  const valueWords = wordsOfValues(session);
  const options = templateOptions(session);
  const words = [
    ...(options.syntax === undefined || (syntax === "plain" && !session.path) ? [] : ["--syntax", syntax]),
    ...(model === "" ? [] : [`--model=${model}`]),
    ...(style === "" ? [] : [`--style=${style}`]),
    ...(budget === undefined ? [] : [`--budget=${budget}`]),
    ...(asRequest ? ["--to", "request"] : []),
    ...(valueWords ?? ["--args", VALUES_FILE]),
  ].map(shellWord);
  const texts = insideFolder([
    ...session.partials,
    ...configOf(session),
    ...(valueWords ? [] : [{ path: VALUES_FILE, text: session.values }]),
  ]);
  if (texts.length === 0 && session.path === undefined)
    return [`printf %s ${shellWord(template)} |\n  cuecard render -`, ...words].join(" ");

  const [main = { path: templatePath({ syntax }), text: template }] = insideFolder([
    { path: templatePath(session), text: template },
  ]);
  const media = insideFolder(Object.entries(session.project?.media ?? {}).map(([path, text]) => ({ path, text })));
  const folders = new Set([...texts, ...media, main].map(({ path }) => folderOf(path)));
  const write = ({ path, text }: SourceFile, filter = ""): string =>
    `printf %s ${shellWord(text)}${filter} > ${shellWord(`./${path}`)}`;
  const steps = [
    'cd "$(mktemp -d)"',
    ...[...folders].filter((folder) => folder !== ".").map((folder) => `mkdir -p ${shellWord(`./${folder}`)}`),
    ...media.map((file) => write(file, " | base64 -d")),
    ...[...texts, main].map((file) => write(file)),
    [`cuecard render ${shellWord(`./${main.path}`)} --no-stdin`, ...words].join(" "),
  ];
  return `(\n${steps.join(" &&\n")}\n)`;
}

/** JSON is YAML too. */
function configOf({ project }: Session): SourceFile[] {
  return project ? [{ path: CONFIG_FILE, text: JSON.stringify({ ...project.config, templates: project.folder }) }] : [];
}

/** The lines of a program, up to a call such as `template.request(values)`. */
export interface Preamble {
  imports: string[];
  lines: string[];
  call(method: "render" | "request"): string;
  /** An expression for the style's system text. */
  systemText: string | null;
}

export function typeScriptCode(session: Session, asRequest = false): string {
  const { imports, lines, call, systemText } = preambleOf(session);
  const style = systemText ? [`console.log(${systemText});`, "console.log();"] : [];
  return [...imports, "", ...lines, ...style, `console.log(${call(asRequest ? "request" : "render")});`, ""].join("\n");
}

export function preambleOf(session: Session): Preamble {
  const { template, model, style, budget, project } = session;
  const literal = literalOfValues(session);
  const isConfigured = Object.keys(project?.config.models ?? {}).length > 0;
  const names = [
    ...(model === "" || isConfigured ? [] : ["describeModel"]),
    "parseTemplate",
    ...(literal ? [] : ["readValues"]),
    ...(style === "" ? [] : ["resolveStyle", "systemText"]),
  ];
  const llm = isConfigured ? JSON.stringify(llmOf(session)) : `describeModel(${JSON.stringify(model)})`;
  const options = [
    ...(model === "" ? [] : [`llm: ${llm}`]),
    ...(budget === undefined ? [] : [`budget: await loadBudget(${budget})`]),
  ];
  return {
    imports: [
      `import { ${names.join(", ")} } from "cuecard";`,
      ...(literal ? [] : ['import { pairsOfWritten } from "cuecard/values";']),
      ...(budget === undefined ? [] : ['import { loadBudget } from "cuecard/tools/tokens";']),
    ],
    lines: [
      `const text = ${textLiteral(template)};`,
      "",
      ...templateLines(session),
      "",
      `const values = ${literal ?? `pairsOfWritten(readValues(${textLiteral(session.values)}))`};`,
      "",
    ],
    call: (method) => `template.${method}(values${options.length === 0 ? "" : `, { ${options.join(", ")} }`})`,
    systemText: style === "" ? null : `systemText({ style: resolveStyle(${JSON.stringify(style)}) })`,
  };
}

/** It leaves out the options that this template has no use for. */
function templateLines(session: Session): string[] {
  const { files: _files, references: _references, path, ...others } = templateOptions(session);
  const shared = session.project?.config.public;
  const files = insideFolder(session.partials).map(({ path, text }) => `  ${keyLiteral(path)}: ${textLiteral(text)},`);
  const texts = [session.template, ...session.partials.map(({ text }) => text)];
  const referred = [
    ...(shared ? [`public: ${dataLiteral(shared, "  ")}`] : []),
    ...(files.length > 0 && texts.some((text) => text.includes(">>>")) ? ["texts: files"] : []),
  ];
  const options = Object.entries({ path: session.path && path, ...others })
    .filter(([, value]) => value !== undefined && JSON.stringify(value) !== "{}")
    .map(([name, value]) => `  ${name}: ${dataLiteral(value, "  ")},`);
  return [
    ...(files.length > 0 ? ["const files = {", ...files, "};", ""] : []),
    "const template = parseTemplate(text, {",
    ...options,
    ...(files.length > 0 ? ["  files,"] : []),
    ...(referred.length > 0 ? [`  references: { ${referred.join(", ")} },`] : []),
    "});",
  ];
}

/** A link can name a file anything. One that leaves the folder cannot be included, and must not be written either. */
function insideFolder(files: readonly SourceFile[]): SourceFile[] {
  return files
    .filter(({ path }) => !path.startsWith("/"))
    .map(({ path, text }) => ({ path: joinPath(".", path), text }))
    .filter(({ path }) => !/^\.\.?(?:\/|$)/.test(path));
}

/** The values as words of a command, or null if words cannot say them exactly. */
function wordsOfValues(session: Session): string[] | null {
  const pairs = pairsOfWritten(readValues(session.values));
  const named = pairs.filter(([key]) => key !== "");
  const free = pairs.filter(([key, value]) => key === "" && value !== null).map(([, value]) => value);
  const parsed = templateOf(session);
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

function dataLiteral(value: unknown, indent = ""): string {
  const json = JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);
  return json.replace(/^( +)"__proto__"(?=:)/gm, `$1${keyLiteral("__proto__")}`);
}
