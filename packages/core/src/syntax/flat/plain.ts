import { addText, readTemplateMarker } from "../markers.ts";
import { emptyTag, unclosedTag } from "../mistakes.ts";
import type { PlaceholderNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";

const KEEP_BRACES =
  "to keep braces as text, put `syntax: agent` in the front matter, or `syntax: rich` and {{ raw }} … {{ endraw }} around them";

export const USE_RICH = "`plain` has no logic; name the file `.prompt`, or put `syntax: rich` in the front matter";

const LOGIC = /^(?:(?:if|elif|else if) |for .* in |(?:include|section|role) ["']|(?:else|end(?:if|for|section))$)/;

/** In `plain`, whatever stands between `{{` and the next `}}` is a name. */
export function parsePlain(builder: TreeBuilder): void {
  const { text } = builder;
  let textStart = builder.body.start;
  for (let start = text.indexOf("{{", textStart); start >= 0; start = text.indexOf("{{", textStart)) {
    addText(builder, textStart, start, readTemplateMarker);
    const closer = text.indexOf("}}", start + 2);
    const end = closer < 0 ? text.length : closer + 2;
    const name = closer < 0 ? "" : text.slice(start + 2, closer).trim();
    if (name) {
      builder.nodes.push({ kind: "placeholder", start, end, name, isOptional: false });
    } else {
      if (closer < 0) builder.report(unclosedTag(KEEP_BRACES), { start, end: start + 2 });
      else builder.report(emptyTag(KEEP_BRACES), { start, end });
      builder.addLeaf("invalid", start, end);
    }
    textStart = end;
  }
  addText(builder, textStart, text.length, readTemplateMarker);
}

/** Whether a `plain` tag was more likely meant as logic, which only `rich` has. */
export function looksLikeLogic({ name }: Pick<PlaceholderNode, "name">): boolean {
  return LOGIC.test(name);
}

/** Whether a `plain` tag was more likely written for GitHub Actions, JSX, Handlebars or the like. */
export function looksForeign(text: string, { name, start, end }: PlaceholderNode): boolean {
  const before = text[start - 1];
  const isEmbedded = (before === "$" || before === "=") && /[ .]/.test(text.slice(start, end));
  // The first pattern spares most programs the cost of building the second.
  return isEmbedded || (/\W/.test(name) && /[^\p{IDC} .-]|^\./u.test(name));
}

/** The help for a tag that has no value, if it was probably never meant as a name. */
export function helpForOddName(text: string, node: PlaceholderNode): string | undefined {
  if (looksLikeLogic(node)) return USE_RICH;
  return looksForeign(text, node) ? KEEP_BRACES : undefined;
}
