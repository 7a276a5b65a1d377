import type { Argument } from "@cuecard/core";
import { toCleanText } from "@cuecard/core/text";
import { scanValues, type ValuesLayout, writeKey, writeText } from "@cuecard/tools/language";

export interface MissingArgument extends Argument {
  /** What the template's use of it shows, when no type is declared. */
  shape?: "list" | "object" | null;
}

/** Gives each argument a stand-in value, in the text's own notation. All that was written stays as it is. */
export function addMissingValues(valuesText: string, missing: readonly MissingArgument[]): string {
  const text = toCleanText(valuesText).replace(/^(?:null|~)\s*$/, "");
  const layout = scanValues(text);
  const { isFlow, entries } = layout;
  const absent = new Map(missing.map((argument) => [argument.name, writeValue(standIn(argument), isFlow)]));

  let edited = "";
  let copied = 0;
  for (const { key, nullValue } of entries) {
    if (nullValue && absent.has(key)) {
      edited += `${text.slice(copied, nullValue.start)} ${absent.get(key)}`;
      copied = nullValue.end;
    }
    absent.delete(key);
  }
  edited += text.slice(copied, layout.end);
  const rest = text.slice(layout.end);
  const added = [...absent].map(([name, value]) => `${writeKey(name, isFlow)}: ${value}`);
  if (added.length === 0) return edited + rest;
  if (isFlow) return edited + extendFlow(layout, added, rest);
  const lineBreak = edited === "" || edited.endsWith("\n") ? "" : "\n";
  return edited + lineBreak + added.map((line) => `${layout.indent}${line}\n`).join("") + rest;
}

function extendFlow({ entries, indent, awaitsKey }: ValuesLayout, added: string[], rest: string): string {
  if (entries.length === 0) return `\n  ${added.join(",\n  ")}${rest.replace(/^[ \t]*(?=\})/, "\n")}`;
  const gap = indent === null ? " " : `\n${indent}`;
  const comment = indent === null ? "" : (/^[ \t]+#.*/.exec(rest)?.[0] ?? "");
  return `${awaitsKey ? "" : ","}${comment}${gap}${added.join(`,${gap}`)}${rest.slice(comment.length)}`;
}

/** Never empty text: the result should show where a real value is still to come. */
function standIn({ name, type, shape, choices }: MissingArgument): unknown {
  const kind = type ?? shape;
  const item = choices?.[0] ?? `<${name}>`;
  if (kind === "list") return [item];
  if (choices) return item;
  if (kind === "object") return {};
  return kind === "number" ? 1 : kind === "boolean" ? true : item;
}

function writeValue(value: unknown, isFlow: boolean): string {
  return typeof value === "string" && !isFlow ? writeText(value) : JSON.stringify(value);
}
