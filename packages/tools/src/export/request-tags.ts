// The tags that are more than text: `shell`, which each agent spells its own way, and `media` and `cache`, which none has.

import type { Diagnostic, Explanation, Span, Template } from "@cuecard/core";
import { filesOf, type Instruction, instructionsOf, type ProgramFile, programOf, walk } from "@cuecard/core/analysis";
import { diagnosticAt } from "@cuecard/core/diagnostics";
import { error, warning } from "./catalogue.ts";
import type { Locate, Part } from "./outline.ts";

interface PlacedTag {
  tag: Instruction;
  file: ProgramFile;
}

export class RequestTags {
  readonly #template: Template;
  readonly #byPlace = new Map<string, PlacedTag>();

  constructor(template: Template) {
    this.#template = template;
    for (const file of filesOf(programOf(template))) {
      walk(file.code, (tag) => {
        if (["shell", "media", "cache"].includes(tag.kind))
          this.#byPlace.set(`${tag.start}:${file.file}`, { tag, file });
      });
    }
  }

  /** The parts of a span that a `shell` tag made, else null. */
  shellParts(span: Span, locate: Locate): Part[] | null {
    const tag = this.#tagOf(span);
    if (tag?.kind !== "shell") return null;
    return [
      { kind: "shellStart", text: "!`", locate },
      { kind: "text", text: tag.command, locate },
      { kind: "shellEnd", text: "`", locate },
    ];
  }

  /** An error for each `media` tag that the render reached, and a warning for each `cache` tag. */
  losses({ spans }: Explanation, locatorOf: (span: Span) => Locate): Diagnostic[] {
    const help = "serve the template with `cuecard mcp`, or name the file in words for the agent to open";
    const noMedia = error("export_inexpressible", "an exported prompt is text, and cannot hold this media", help);
    const media = spans.filter((span) => this.#tagOf(span)?.kind === "media").map((span) => locatorOf(span)(noMedia));

    // A mark has no span. A computed include could name any partial, so only those that printed something count.
    const included = new Set(instructionsOf(programOf(this.#template)));
    const reached = new Set(spans.map(({ source }) => source.file));
    const noMark = warning("export_dropped", "the cache mark is left out: an agent places its own");
    const marks = [...this.#byPlace.values()]
      .filter(({ tag, file }) => tag.kind === "cache" && (included.has(tag) || reached.has(file.file)))
      .map(({ tag, file }) => diagnosticAt(noMark, file, tag));
    return [...media, ...marks];
  }

  #tagOf({ kind, source }: Span): Instruction | undefined {
    return kind === "value" || kind === "generated"
      ? this.#byPlace.get(`${source.start}:${source.file}`)?.tag
      : undefined;
  }
}
