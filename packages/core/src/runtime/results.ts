import type { Diagnostic, Location } from "../diagnostics/diagnostic.ts";
import type { Role } from "../program/instructions.ts";
import type { PromptIdentity } from "./identity.ts";

/** A chat message, as model SDKs take it. */
export interface Message {
  role: Role;
  content: string;
}

/** A render in the shape that model SDKs take. */
export interface Assembly {
  /** The messages' contents, joined by a blank line. */
  text: string;
  messages: Message[];
  /** The front matter's `output.schema`; else that of an `output_format` section, when the model takes it apart from the text. */
  outputSchema: unknown;
  warnings: Diagnostic[];
  /** Under a budget: what it cut. */
  dropped?: Dropped[];
}

/** How large a prompt may be. The template's priorities say what goes. */
export interface Budget {
  tokens: number;
  /** The number of tokens in a text, by your model's tokenizer or an estimate. */
  count(text: string): number;
  /** What each image, PDF or piece of audio counts as: 1,600 by default. */
  mediaTokens?: number;
}

/** What a budget cut at one tag. */
export interface Dropped {
  kind: "block" | "turns" | "history" | "text";
  file: string;
  line: number;
  /** Null for a block, and for a value that the template wrote itself. */
  argument: string | null;
  /** How many blocks, turns of a loop, messages or lines went. */
  count: number;
}

/** The kinds of span that hold characters of the output. */
export type LeafKind = "text" | "value" | "generated";
/** The kinds of span that hold other spans. */
export type ContainerKind = "if" | "iteration" | "include" | "section";

/** A range of the output, and what made it. Leaves cover the output exactly; containers hold other spans. */
export interface Span {
  kind: LeafKind | ContainerKind;
  start: number;
  end: number;
  /** For `text`, the very characters. For the others, the tag. */
  source: Location;
  /** The include tags that led here, outermost first. */
  via: readonly Location[];
  /** The index in `spans` of the container that holds this one. */
  parent: number | null;
  /** The argument that a `value` reads, through loop variables and `with` too. Free text is `$ARGUMENTS`. */
  argument?: string;
  /** A section's name. */
  name?: string;
}

/** Which way one `if` chain or section went. */
export interface Decision {
  kind: "if" | "section";
  file: string;
  line: number;
  column: number;
  branch: string;
  label: string | null;
}

/** What a tag gave that depends on a value: a print, or a whole branch or loop. It may be empty in this render. */
export interface Variation extends Pick<Span, "start" | "end" | "source" | "via"> {
  /** The first that the tag read. */
  argument: string;
}

/** A render with where each part came from. */
export interface Explanation extends Assembly {
  /** The revision that was rendered. */
  prompt?: PromptIdentity;
  /** In output order, each container before what it holds. */
  spans: Span[];
  /** Each after its own body, so inner ones come first. */
  decisions: Decision[];
  /** In output order, and none inside another. All the rest of the text is the same in every call. */
  varying?: Variation[];
}

/** Whether a span holds characters, and not other spans. */
export function isLeaf({ kind }: Pick<Span, "kind">): boolean {
  return kind === "text" || kind === "value" || kind === "generated";
}
