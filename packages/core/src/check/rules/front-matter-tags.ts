// Front matter is not rendered, so a tag in a schema's description would reach the model with its braces.

import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Subject } from "../rule.ts";

/** The keys whose text goes into a request, with Prompty's. An app may fill in Dotprompt's `config` itself. */
const SENT_KEYS = ["model", "output", "outputs", "tools", "stopSequences", "providerOptions"];
const TAG = /\{\{\s*([\p{L}_][\p{L}\p{N}_]*)[^{}\n]{0,200}\}\}/gu;

/** Braces around any other name may well be meant as text. */
export function frontMatterTags({ program, files, rootFrame, report }: Subject): void {
  if (program.syntax === "agent") return;
  const names = new Set([...program.declared.map(({ name }) => name), ...files.flatMap(({ file }) => file.reads)]);
  const { text, body } = program.root;
  let key = "";
  for (const { 0: line, index: offset } of text.slice(0, body.start).matchAll(/.+/g)) {
    key = /^(\w+):/.exec(line)?.[1] ?? key;
    if (!SENT_KEYS.includes(key)) continue;
    for (const { 0: tag, 1: name = "", index } of line.replace(/(?:^|\s)#\s.*/, "").matchAll(TAG)) {
      if (!names.has(name)) continue;
      const message = `${quote(tag)} is not filled in, since it stands in the front matter`;
      const help = `write a fixed value under ${quote(key)}, and say what varies in the body or in the app's call`;
      const start = offset + index;
      report(warning("front_matter_tag", message, help), rootFrame, { start, end: start + tag.length });
    }
  }
}
