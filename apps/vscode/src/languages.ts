// Which of the extension's languages a file is shown in.

import type { Syntax } from "@cuecard/core";

export const LANGUAGES = ["cuecard", "cuecard-dotprompt", "cuecard-jinja"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The files that may be templates, whichever extension gives them their language. The server knows which are. */
export const TEMPLATE_FILES = "**/*.{prompt,prompty,md,j2,jinja,jinja2}";

const LANGUAGE_OF: Readonly<Record<Syntax, Language>> = {
  plain: "cuecard",
  agent: "cuecard",
  rich: "cuecard",
  harn: "cuecard",
  dotprompt: "cuecard-dotprompt",
  jinja: "cuecard-jinja",
};

/**
 * The manifest claims only `.prompt`, whose name does not tell its syntax. Any other template is taken over only if it
 * would be plain text, so Markdown and a user's Jinja extension keep their files.
 */
export class LanguageChooser {
  /** By URI: the language that a file came with or was given here. If it has another, the user chose that. */
  readonly #expected = new Map<string, string>();

  /** The language to switch a template to, or null to leave it. */
  choose(uri: string, current: string, syntax: Syntax): Language | null {
    const expected = this.#expected.get(uri) ?? (current === "plaintext" ? "plaintext" : "cuecard");
    if (current !== expected) return null;
    const wanted = LANGUAGE_OF[syntax];
    this.#expected.set(uri, wanted);
    return wanted === current ? null : wanted;
  }

  forget(uri: string): void {
    this.#expected.delete(uri);
  }
}
