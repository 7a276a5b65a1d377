import { diagnosticAt } from "../diagnostics/diagnostic.ts";
import { isDict } from "../runtime/values.ts";
import type { Source } from "../source/source.ts";
import { fillPublic, type References } from "../syntax/references.ts";
import type { FrontMatter } from "./front-matter.ts";

/** Fills `${public.…}` in each string of the front matter, at any depth. */
export function fillFrontMatter(frontMatter: FrontMatter, source: Source, references: References | null): FrontMatter {
  if (!source.text.slice(0, frontMatter.bodyStart).includes("${public.")) return frontMatter;
  const diagnostics = [...frontMatter.diagnostics];
  const entries = new Map(frontMatter.entries);
  for (const [key, entry] of entries) {
    const before = diagnostics.length;
    const fill = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(fill);
      if (isDict(value)) return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, fill(item)]));
      if (typeof value !== "string") return value;
      const filled = fillPublic(value, { references, isRemote: false });
      if (typeof filled === "string") return filled;
      if (diagnostics.length === before) diagnostics.push(diagnosticAt(filled, source, entry.valueRange));
      return value;
    };
    entries.set(key, { ...entry, value: fill(entry.value) });
  }
  const filled = Object.fromEntries([...entries].map(([key, { value }]) => [key, value]));
  return { ...frontMatter, entries, values: { ...frontMatter.values, ...filled }, diagnostics };
}
