import { createHash } from "node:crypto";
import type { Prompt, Template } from "@cuecard/core";
import { computesPaths, type Program, programOf } from "@cuecard/core/analysis";
import { Expansion } from "./expansion.ts";
import { meaningOf } from "./meaning.ts";
import { type UsedFile, usedFilesOf } from "./used-file.ts";
import { resolvedText, type Spacing } from "./written-text.ts";

/** An agent acts on the rest of the front matter, such as `allowed-tools`. */
const ONLY_DESCRIBES = ["name", "description", "argument-hint", "arguments", "syntax"];

/** What can be known of a prompt on one side, without values. */
export class Version {
  readonly template: Template;
  /** The template, or the template with some of the other side's texts. */
  readonly prompt: Prompt;
  readonly program: Program;
  readonly meaning: string;
  /** Its own file, those that it names, and those that an include with a computed path could name. */
  readonly files: Map<string, UsedFile>;

  constructor(template: Template, prompt: Prompt = template) {
    this.template = template;
    this.prompt = prompt;
    this.program = programOf(prompt);
    const expansion = new Expansion(this.program);
    this.meaning = meaningOf(this.program.root, expansion);
    const files = [...usedFilesOf(this.program, expansion.entered)];
    this.files = new Map(computesPaths(this.program) ? files : files.filter(([, { parts }]) => parts.length > 0));
  }

  /** With its includes resolved, and its tags as written. */
  text(spacing: Spacing): string {
    return resolvedText(this.program.root, this.program.syntax, spacing, new Expansion(this.program));
  }

  /** What its front matter adds to a call, by title. */
  heading(): Record<string, unknown> {
    const { syntax, declared, request } = this.program;
    const forAgent = syntax === "agent" ? Object.entries(this.template.frontMatter) : [];
    const settings = {
      ...Object.fromEntries(forAgent.filter(([key]) => !ONLY_DESCRIBES.includes(key))),
      ...(request?.model && { model: request.model }),
      ...request?.settings,
    };
    const declarations = declared.map(({ name, at: _at, description: _about, isDefaultNumeral: _is, ...rest }) => [
      name,
      rest,
    ]);
    return {
      settings: Object.fromEntries(Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1))),
      arguments: Object.fromEntries(declarations),
      tools: request?.tools,
      "output schema": request?.outputSchema,
    };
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
