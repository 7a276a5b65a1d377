import { createHash } from "node:crypto";
import type { Prompt, Template } from "@cuecard/core";
import { computesPaths, instructionsOf, type Program, programOf } from "@cuecard/core/analysis";
import { Expansion } from "./expansion.ts";
import { headingOf } from "./heading.ts";
import { meaningOf } from "./meaning.ts";
import { type UsedFile, usedFilesOf } from "./used-file.ts";
import { resolvedText, type Spacing } from "./written-text.ts";

/** What can be known of a prompt on one side, without values. */
export class Version {
  readonly template: Template;
  /** The template, or the template with some of the other side's texts. */
  readonly prompt: Prompt;
  readonly program: Program;
  readonly meaning: string;
  readonly heading: Record<string, unknown>;
  /** Its own file, those that it names, and those that an include with a computed path could name. */
  readonly files: Map<string, UsedFile>;

  constructor(template: Template, prompt: Prompt = template) {
    this.template = template;
    this.prompt = prompt;
    this.program = programOf(prompt);
    this.heading = headingOf(template, this.program);
    const expansion = new Expansion(this.program);
    this.meaning = meaningOf(this.program.root, expansion);
    const files = [...usedFilesOf(this.program, expansion.entered)];
    this.files = new Map(computesPaths(this.program) ? files : files.filter(([, { parts }]) => parts.length > 0));
  }

  /** A computed include fails without its file, so a new file changes no render that worked, unless it may be missing. */
  get noticesNewFiles(): boolean {
    return instructionsOf(this.program).some(
      (tag) => tag.kind === "include" && tag.isOptional && tag.path.kind !== "literal",
    );
  }

  /** With its includes resolved, and its tags as written. */
  text(spacing: Spacing): string {
    return resolvedText(this.program.root, this.program.syntax, spacing, new Expansion(this.program));
  }

  /** The paths of the files that one of its files brings in, at any depth. */
  broughtInBy({ parts }: UsedFile): string[] {
    const expansion = new Expansion(this.program);
    for (const part of parts) meaningOf(part, expansion);
    return [...expansion.entered].filter((file) => file !== this.program.root).map(({ file }) => file);
  }

  /** The size and hash of each file that a `media` tag names, by its path from the root. */
  media(): Record<string, string> {
    const described = (this.program.media ?? []).flatMap((file) => {
      if (!("base64" in file)) return [];
      const bytes = Buffer.from(file.base64, "base64");
      return [
        [file.key, `${bytes.length} bytes, SHA-256 ${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`],
      ];
    });
    return Object.fromEntries(described);
  }
}
