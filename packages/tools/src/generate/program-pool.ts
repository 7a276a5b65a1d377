// Programs as TypeScript. A text, or a partial that several templates include, is written once.

import { isRead, type Program, type ProgramFile } from "@cuecard/core/analysis";
import { dataLiteral, objectLiteral, templateLiteral } from "./literals.ts";

export class ProgramPool {
  /** The names of the constants, by their code. */
  readonly #texts = new Map<string, string>();
  readonly #files = new Map<string, string>();

  /** The code of a program, which names constants that `declarations` gives. */
  literalOf({ root, partials, referenced, ...rest }: Program): string {
    const listOf = (files: Program["partials"]): string =>
      `[${files.map((file) => (isRead(file) ? this.#nameOf(file) : dataLiteral(file))).join(", ")}]`;
    return objectLiteral([
      ...membersOf(rest),
      ["root", this.#nameOf(root)],
      ["partials", listOf(partials)],
      ["referenced", listOf(referenced)],
    ]);
  }

  declarations(): string[] {
    return [...this.#texts, ...this.#files].map(([code, name]) => `const ${name} = ${code};`);
  }

  #nameOf({ text, ...rest }: ProgramFile): string {
    const textName = nameIn(this.#texts, "$text", templateLiteral(text));
    return nameIn(this.#files, "$file", objectLiteral([["text", textName], ...membersOf(rest)]));
  }
}

function membersOf(data: object): [key: string, code: string][] {
  return Object.entries(data).map(([key, value]) => [key, dataLiteral(value)]);
}

function nameIn(names: Map<string, string>, stem: string, code: string): string {
  const name = names.get(code) ?? `${stem}${names.size + 1}`;
  names.set(code, name);
  return name;
}
