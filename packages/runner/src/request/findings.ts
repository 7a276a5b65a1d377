import type { Diagnostic } from "@cuecard/core";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { plural, quote } from "@cuecard/core/diagnostics";

/** The diagnostics of many renders of one template. Each is kept once, with the files that it arose for. */
export class Findings {
  readonly #found = new Map<string, { diagnostic: Diagnostic; files: string[] }>();

  add(diagnostics: readonly Diagnostic[], file: string): void {
    for (const diagnostic of diagnostics) {
      const key = JSON.stringify([diagnostic.code, diagnostic.message, diagnostic.file, diagnostic.start]);
      const entry = this.#found.get(key) ?? { diagnostic, files: [] };
      if (entry.files.at(-1) !== file) entry.files.push(file);
      if (this.#found.size < DEFAULT_LIMITS.diagnostics) this.#found.set(key, entry);
    }
  }

  /** One that arose for only some of the `total` files says for which. */
  list(total: number): Diagnostic[] {
    return [...this.#found.values()].map(({ diagnostic, files }) => {
      const [first = "", ...others] = files;
      if (files.length === total || diagnostic.file === first) return diagnostic;
      const more = others.length > 0 ? ` and ${plural(others.length, "other file")}` : "";
      return { ...diagnostic, message: `${diagnostic.message} (for ${quote(first)}${more})` };
    });
  }
}
