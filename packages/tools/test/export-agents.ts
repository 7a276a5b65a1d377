// What each agent makes of a file, written from its documentation. Nothing here comes from the exporter.

import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";

export const RAN = "\u0001ran:";
export const READ = "\u0001read:";

export function readMarkdown(file: string) {
  // Like the least careful agents, this ends the front matter at any three hyphens.
  const end = file.indexOf("---", 3);
  const keys = parseYaml(file.slice(3, end), { strict: true, uniqueKeys: true });
  return { keys, keysIn11: parseYaml(file.slice(3, end), { version: "1.1" }), body: file.slice(end + 4) };
}

const typed = (words: string[]) => words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");

function claude(file: string, words: string[]) {
  const { keys, body } = readMarkdown(file);
  const names: string[] = keys.arguments ?? [];
  let out = "";
  let isFilled = false;
  for (let at = 0; at < body.length; ) {
    const token =
      body[at] === "$" ? /^(?:ARGUMENTS\[\d+\]|ARGUMENTS|\d+|\w+(?![\w[]))/.exec(body.slice(at + 1))?.[0] : undefined;
    if (!token || !(/^(?:ARGUMENTS|\d)/.test(token) || names.includes(token))) out += body[at++];
    else if (body[at - 1] === "\\" && body[at - 2] !== "\\") {
      out = `${out.slice(0, -1)}$`;
      at++;
    } else {
      const index = names.includes(token) ? names.indexOf(token) : Number(/\d+/.exec(token)?.[0]);
      out += token === "ARGUMENTS" ? typed(words) : (words[index] ?? (names.includes(token) ? "" : `$${token}`));
      isFilled = true;
      at += token.length + 1;
    }
  }
  if (!isFilled && words.length > 0) out += `\n\nARGUMENTS: ${typed(words)}`;
  return out
    .replace(/(^|\s)!`([^`]+)`/g, `$1${RAN}$2`)
    .replaceAll("```!", RAN)
    .replace(/\$\{CLAUDE_SKILL_DIR\}/g, "/skill");
}

function opencode(file: string, words: string[]) {
  const { body } = readMarkdown(file);
  const highest = Math.max(0, ...[...body.matchAll(/\$(\d+)/g)].map((match) => Number(match[1])));
  const filled = body
    .replace(/\$(\d+)/g, (_, n) => (Number(n) === highest ? words.slice(n - 1).join(" ") : (words[n - 1] ?? "")))
    .split("$ARGUMENTS")
    .join(typed(words));
  const appended = highest === 0 && !body.includes("$ARGUMENTS") ? `\n\n${typed(words)}` : "";
  return (filled + appended).replace(/!`([^`]+)`/g, `${RAN}$1`);
}

function gemini(file: string, words: string[]) {
  const prompt = parseToml(file).prompt as string;
  return prompt.replaceAll("@{", READ).replaceAll("!{", RAN).split("{{args}}").join(typed(words));
}

/** The text that reaches the model when the user types `words`. */
export const AGENTS = { claude, opencode, gemini, skills: (file: string, _words: string[]) => readMarkdown(file).body };

/** Does what the list of inputs asks of the model. */
export function takeInputs(text: string, values: Record<string, string>) {
  const [, list = "", body = text] = /^Take these inputs.*\n\n((?:- .*\n)+)\n([\s\S]*)/.exec(text) ?? [];
  return [...list.matchAll(/^- (<+(.*?)>+) \(/gm)].reduce(
    (all, [, label, name]) => all.split(label as string).join(values[name as string]),
    body,
  );
}
