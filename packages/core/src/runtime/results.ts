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

/** A render with where each part came from. */
export interface Explanation extends Assembly {
  /** The revision that was rendered. */
  prompt?: PromptIdentity;
  /** In output order, each container before what it holds. */
  spans: Span[];
  /** Each after its own body, so inner ones come first. */
  decisions: Decision[];
}

/** Whether a span holds characters, and not other spans. */
export function isLeaf({ kind }: Pick<Span, "kind">): boolean {
  return kind === "text" || kind === "value" || kind === "generated";
}
