// Whether a change can reach the output is settled by the program, which holds no comments and no layout of tags.

import type { Instruction, ProgramFile } from "@cuecard/core/analysis";
import { isDict } from "@cuecard/core/values";
import type { Expansion } from "./expansion.ts";

/** The keys of an instruction that only place or word an error. */
const FOR_ERRORS = /^(?:start|end|label|help|problem|\w+(?:Start|End))$/;

/**
 * A text that is equal for files that render alike. With an expansion it holds what the file brings in, so moving text to a
 * partial keeps it. No file holds a NUL, so that marks where structure starts.
 */
export function meaningOf(file: ProgramFile, expansion?: Expansion): string {
  function spell(node: unknown): string {
    if (Array.isArray(node)) return node.map(spell).join("");
    if (!isDict(node)) return `\0${JSON.stringify(node)}`;
    const tag = node as unknown as Instruction;
    if (tag.kind === "text") return file.text.slice(tag.start, tag.end);
    if (tag.kind === "constant")
      return expansion || tag.argument === "" ? tag.text : fields({ argument: tag.argument });
    if (tag.kind === "placeholder" && tag.whenMissing !== "fail") {
      return fields({ name: tag.name, keptAs: file.text.slice(tag.start, tag.end) });
    }
    const included = expansion?.enter(file, tag, (next) => meaningOf(next, expansion)) ?? null;
    // An include's `key` only numbers an excerpt.
    if (included === null) return fields(tag.kind === "include" ? { ...node, key: null } : node);
    const isPlain = tag.kind !== "include" || (tag.bindings.length === 0 && !tag.indent);
    return isPlain ? included : fields({ ...node, key: null, path: included });
  }

  function fields(node: object): string {
    const kept = Object.entries(node).filter(([key]) => !FOR_ERRORS.test(key));
    return `\0{${kept.map(([key, value]) => `\0${key}:${spell(value)}`).join("")}\0}`;
  }

  // A mistake may have kept any part of the text from the program.
  return file.errors ? `\0broken:${file.text.slice(file.body.start, file.body.end)}` : spell(file.code);
}
