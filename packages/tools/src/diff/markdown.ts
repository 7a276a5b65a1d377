// A comparison as a comment on a pull request. Users' text stands only in code, where GitHub runs no HTML and mentions nobody.

import { isError, plural, positionOf } from "@cuecard/core/diagnostics";
import { showControls } from "@cuecard/core/text";
import type { RevisionComparison } from "./compare-with-revision.ts";
import type { Edit, PromptChange } from "./comparison.ts";
import { describeTokens, summarize } from "./wording.ts";

/** A workflow finds its earlier comment by this. */
const MARK = "<!-- cuecard diff -->";
/** GitHub refuses a comment of more than 65,536 characters. This leaves room for one more heading, and a note. */
const MOST_CHARACTERS = 60_000;
const MOST_IN_A_LIST = 8000;
const MOST_IN_THE_TABLE = 16_000;
const LEAST_FOR_AN_EDIT = 1000;
const ROOM_FOR_A_HEADING = 4000;
const MOST_NAMES = 20;
const MOST_IN_A_NAME = 200;
/** What is longer starts folded. */
const MOST_OPEN_LINES = 40;

/** It fits in one comment on GitHub, and says what it leaves out for that. */
export function formatMarkdown({ revision, commit, prompts, edits, diagnostics }: RevisionComparison): string {
  const breaks = prompts.flatMap(({ name, reasons }) => reasons.map((reason) => `- ${code(name)}: ${prose(reason)}`));
  const problems = diagnostics.map((found) => {
    const place = isError(found) && found.file !== null ? ` at ${code(positionOf(found))}` : "";
    return `- ${isError(found) ? "Error" : "Warning"}${place}: ${prose(found.message)}`;
  });
  const blocks = [
    `${MARK}\n### ${summarize(prompts)}`,
    `Compared with ${code(revision)}${commit === null ? ", which has no commit yet" : ` (${commit.slice(0, 7)})`}.`,
    ...list("Breaking changes", breaks),
    ...list("Problems", problems),
    ...(prompts.length > 0 ? [table(prompts)] : []),
  ];
  const room = MOST_CHARACTERS - blocks.join("\n\n").length;
  return `${[...blocks, ...sections(edits, room)].join("\n\n")}\n`;
}

/** An edit is cut only if not all fit, and then leaves some room to those after it. */
function sections(edits: readonly Edit[], most: number): string[] {
  const sizes = edits.map((edit) => section(edit, Number.POSITIVE_INFINITY).length + 2);
  const shown: string[] = [];
  let room = most;
  let wanted = sizes.reduce((sum, size) => sum + size, 0);
  for (const [index, edit] of edits.entries()) {
    wanted -= sizes[index] ?? 0;
    const block = section(edit, Math.max(room - wanted, room / 4, LEAST_FOR_AN_EDIT));
    if (block.length > room + ROOM_FOR_A_HEADING) return [...shown, leftOut(edits.length - index, "more edit")];
    shown.push(block);
    room -= block.length + 2;
  }
  return shown;
}

function list(title: string, items: readonly string[]): string[] {
  const shown = firstOf(items, MOST_IN_A_LIST);
  const rest = shown.length < items.length ? [leftOut(items.length - shown.length, "more line")] : [];
  return items.length === 0 ? [] : [`**${title}**`, shown.join("\n"), ...rest];
}

function table(prompts: readonly PromptChange[]): string {
  const rows = prompts.map((prompt) => {
    const { name, status, breaking, causes } = prompt;
    return `| ${code(name)} | ${status}${breaking ? ", **breaking**" : ""} | ${describeTokens(prompt)} | ${names(causes)} |`;
  });
  const shown = firstOf(rows, MOST_IN_THE_TABLE);
  const rest = shown.length < rows.length ? `\n\n${leftOut(rows.length - shown.length, "more prompt")}` : "";
  const whole = ["| Prompt | Change | Tokens | Caused by |", "|-|-|-:|-|", ...shown].join("\n") + rest;
  return foldedIfLong(whole, plural(rows.length, "prompt"));
}

function section({ files, prompts, diff }: Edit, room: number): string {
  const lines = showControls(diff).split("\n");
  const shown = firstOf(lines, room);
  const text = shown.join("\n");
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  const rest = shown.length < lines.length ? `\n\n${leftOut(lines.length - shown.length, "more line")}` : "";
  const heading =
    prompts.length === 1 || files.length > 1
      ? `#### ${names(prompts)}, from ${names(files)}`
      : `#### ${names(files)} reaches ${plural(prompts.length, "prompt")}\n\n${names(prompts)}`;
  return `${heading}\n\n${foldedIfLong(`${fence}diff\n${text}\n${fence}${rest}`, plural(lines.length, "line"))}`;
}

function foldedIfLong(block: string, label: string): string {
  if (block.split("\n").length <= MOST_OPEN_LINES) return block;
  return `<details><summary>${label}</summary>\n\n${block}\n\n</details>`;
}

/** As many as fit. */
function firstOf(lines: readonly string[], room: number): readonly string[] {
  let used = 0;
  const firstOver = lines.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return firstOver === -1 ? lines : lines.slice(0, firstOver);
}

function leftOut(count: number, noun: string): string {
  return `_${plural(count, noun)} did not fit in a comment. \`cuecard diff\` shows everything._`;
}

function names(all: readonly string[]): string {
  const listed = all.slice(0, MOST_NAMES).map(code).join(", ");
  return all.length > MOST_NAMES ? `${listed} and ${all.length - MOST_NAMES} more` : listed;
}

/** A message, whose own backticks may not pair up. Only plain words stay outside code. */
function prose(message: string): string {
  const parts = message.split("`");
  return parts
    .map((part, index) => (index % 2 === 0 && /^[a-z\d ,.:;'()-]*$/i.test(part) ? part : code(part)))
    .join("");
}

function code(text: string): string {
  const cut = text.length > MOST_IN_A_NAME ? `${[...text].slice(0, MOST_IN_A_NAME).join("")}…` : text;
  const line = showControls(cut).replaceAll("\n", "\\n");
  if (/^[^`|]+$/.test(line)) return `\`${line}\``;
  // A backtick would end the span, and a bar the table's cell.
  return `<code>${line.replace(/[^\p{L}\p{N} ]/gu, (mark) => `&#${mark.codePointAt(0)};`)}</code>`;
}
