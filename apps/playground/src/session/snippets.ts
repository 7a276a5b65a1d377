// The command and the program that give a session's result elsewhere. Both throw a CuecardError for unreadable values.

import { parseTemplate, parseValues } from "@cuecard/core";
import { folderOf, joinPath } from "@cuecard/core/files";
import { isIdentifier } from "@cuecard/core/syntax";
import { pairsOfWritten } from "@cuecard/core/values";
import { type Session, type SourceFile, templatePath } from "./session.ts";

const VALUES_FILE = "cuecard-values.json";
const LONGEST_INLINE_VALUES = 2000;

/** For a POSIX shell. What needs files writes them to a new temporary folder, never into the user's own. */
export function shellCommand(session: Session): string {
  const { template, syntax, model, style } = session;
  const pairs = pairsOfWritten(parseValues(session.values));
  const named = pairs.filter(([key]) => key !== "");
  const free = pairs.filter(([key, value]) => key === "" && value !== null).map(([, value]) => String(value));
  // The system limits the length of a command's words, but not what the shell's own `printf` writes to a file.
  const isFreeInline = free.join(" ").length <= LONGEST_INLINE_VALUES;
  const filed = isFreeInline ? named : [...named, ["$ARGUMENTS", free.length === 1 ? free[0] : free]];
  const valuesJson = JSON.stringify(Object.fromEntries(filed), null, 2);
  const parsed = parseTemplate(template, { syntax });
  const isWord = (key: string): boolean =>
    isIdentifier(key) && (parsed.syntax !== "agent" || parsed.arguments.some(({ name }) => name === key));
  const areInline = valuesJson.length <= LONGEST_INLINE_VALUES && named.every(([key]) => isWord(key));

  const words = [
    ...(syntax === "plain" ? [] : ["--syntax", syntax]),
    ...(model === "" ? [] : [`--model=${model}`]),
    ...(style === "" ? [] : [`--style=${style}`]),
    ...(areInline ? named.map(argumentWord) : ["--args", VALUES_FILE]),
    ...(isFreeInline && free.length > 0 ? ["--", ...free] : []),
  ].map(shellWord);
  const files = [...partialsOf(session), ...(areInline ? [] : [{ path: VALUES_FILE, text: valuesJson }])];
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

export function typeScriptCode(session: Session): string {
  const { template, syntax, model, style } = session;
  const pairs = pairsOfWritten(parseValues(session.values));
  const hasRepeats = new Set(pairs.map(([key]) => key)).size < pairs.length;
  const files = partialsOf(session).map(({ path, text }) => `    ${keyLiteral(path)}: ${textLiteral(text)},`);
  return [
    `import { ${model === "" ? "" : "describeModel, "}parseTemplate${style === "" ? "" : ", resolveStyle, systemText"} } from "@cuecard/core";`,
    "",
    `const text = ${textLiteral(template)};`,
    "",
    "const template = parseTemplate(text, {",
    `  syntax: "${syntax}",`,
    ...(files.length > 0 ? ["  files: {", ...files, "  },"] : []),
    "});",
    "",
    `const values = ${dataLiteral(hasRepeats ? pairs : Object.fromEntries(pairs))};`,
    "",
    ...(style === ""
      ? []
      : [`console.log(systemText({ style: resolveStyle(${JSON.stringify(style)}) }));`, "console.log();"]),
    `console.log(template.render(values${model === "" ? "" : `, { llm: describeModel(${JSON.stringify(model)}) }`}));`,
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

function argumentWord([key, value]: [string, unknown]): string {
  return typeof value === "string" ? `${key}=${value}` : `${key}:=${JSON.stringify(value)}`;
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
