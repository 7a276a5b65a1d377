// The report in docs/api/ of the CLI's commands and flags, from the help of the built CLI.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

export const CLI_REPORT = join(ROOT, "docs", "api", "cli.md");

/** @returns {string} */
export function cliReport() {
  const main = helpOf([]);
  const commands = main.slice(main.indexOf("\nCommands:")).match(/(?<=^ {2})[a-z-]+/gm) ?? [];
  return [
    `<!-- Generated from the help by \`npm run docs\`. -->\n\n# \`cuecard\`\n\n${fenced(main)}`,
    ...commands.map((name) => `## \`${name}\`\n\n${fenced(helpOf([name]))}`),
  ].join("\n");
}

/**
 * The help less its examples, and less the shared flags that each command repeats.
 * @param {string[]} words
 * @returns {string}
 */
function helpOf(words) {
  const cli = join(ROOT, "packages", "cli", "dist", "cli.js");
  const help = execFileSync(process.execPath, [cli, ...words, "--help"], { encoding: "utf8" });
  return help.slice(help.indexOf("Usage:")).replace(/^(?:Global Options:|Run `cuecard COMMAND).*/ms, "");
}

/**
 * @param {string} text
 * @returns {string}
 */
function fenced(text) {
  return `\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`;
}
