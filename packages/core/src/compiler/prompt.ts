import { validate } from "../analysis/validate.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { listNames } from "../diagnostics/words.ts";
import type { Program, Syntax } from "../program/program.ts";
import { fromProgram, type Renderer, type RenderOptions } from "../runtime/renderer.ts";
import type { ModelRequest } from "../runtime/request.ts";
import type { Assembly, Explanation } from "../runtime/results.ts";
import { kindOf, type Pairs, shownValue, type Values } from "../runtime/values.ts";
import { frontEndOf } from "../syntax/front-ends.ts";
import { isSyntax, SYNTAXES } from "../syntax/syntaxes.ts";
import { compileProgram, type Heading } from "./compile-program.ts";
import { type CompileOptions, UNNAMED } from "./options.ts";

type Space = " " | "\t" | "\n" | "\r";
type Trimmed<Text extends string> = Text extends `${Space}${infer Rest}`
  ? Trimmed<Rest>
  : Text extends `${infer Rest}${Space}`
    ? Trimmed<Rest>
    : Text;

/** The names in the `{{…}}` of a `plain` literal. */
export type NamesIn<
  Text extends string,
  Found extends string = never,
> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? NamesIn<Rest, Found | (string extends Name ? never : Exclude<Trimmed<Name>, "">)>
  : Found;

type ValuesWith<Names extends string> = [Names] extends [never] ? Values : Record<Names, unknown> | Pairs;

/** The values may be left out only when no name is known to be needed. */
type RenderArguments<Names extends string, Given> = [Names] extends [never]
  ? [values?: Given, options?: RenderOptions]
  : [values: Given, options?: RenderOptions];

/** A template body, ready to render any number of times. `Names` are the keys that its values must have. */
export interface Prompt<Names extends string = never> {
  readonly syntax: Syntax;
  /** The name that diagnostics and spans give for it. */
  readonly path: string;
  /** A template file's name, and else the path. */
  readonly name: string;
  /** The front matter's `version`. */
  readonly version: string | null;
  /** Identifies the text of the template and of all that it includes. */
  readonly hash: string;
  /** The text. Throws a `CuecardError` that lists every problem. */
  render<Given extends ValuesWith<Names>>(...call: RenderArguments<Names, Given>): string;
  /** The text, and its messages for a model SDK. */
  assemble<Given extends ValuesWith<Names>>(...call: RenderArguments<Names, Given>): Assembly;
  /** All that `assemble` gives, and where each character came from and which branches ran. */
  explain<Given extends ValuesWith<Names>>(...call: RenderArguments<Names, Given>): Explanation;
  /** The whole call to a model: messages with history, media and cache marks, and the front matter's settings. */
  request<Given extends ValuesWith<Names>>(...call: RenderArguments<Names, Given>): ModelRequest;
  /** The diagnostics that need no values, from every branch and static include. */
  validate(): Diagnostic[];
}

/** What a prompt is compiled from. */
export interface CompileData {
  text: string;
  options: CompileOptions;
  heading: Heading | null;
}

export class CompiledPrompt implements Prompt {
  readonly syntax: Syntax;
  readonly path: string;
  readonly name: string;
  readonly #data: CompileData;
  #program: Program | undefined;
  #renderer: Renderer | undefined;

  constructor(data: CompileData) {
    this.syntax = data.options.syntax ?? "plain";
    this.path = data.options.path ?? UNNAMED;
    this.name = data.heading?.request.name ?? this.path;
    this.#data = data;
  }

  get version(): string | null {
    return this.#data.heading?.request.version ?? null;
  }

  get hash(): string {
    return this.#ready().hash;
  }

  static dataOf(prompt: CompiledPrompt): CompileData {
    return prompt.#data;
  }

  /** Compiling waits until it is needed, so that listing a folder reads front matter only. */
  static programOf(prompt: CompiledPrompt): Program {
    const { text, options, heading } = prompt.#data;
    prompt.#program ??= compileProgram(text, options, heading);
    return prompt.#program;
  }

  render(values?: Values, options?: RenderOptions): string {
    return this.#ready().render(values, options);
  }

  assemble(values?: Values, options?: RenderOptions): Assembly {
    return this.#ready().assemble(values, options);
  }

  explain(values?: Values, options?: RenderOptions): Explanation {
    return this.#ready().explain(values, options);
  }

  request(values?: Values, options?: RenderOptions): ModelRequest {
    return this.#ready().request(values, options);
  }

  validate(): Diagnostic[] {
    return validate(programOf(this));
  }

  #ready(): Renderer {
    this.#renderer ??= fromProgram(programOf(this), {
      filters: this.#data.options.filters,
      jinjaSupport: frontEndOf(this.syntax).semantics,
    });
    return this.#renderer;
  }
}

/** The program of a prompt or a template. It is plain JSON, which `fromProgram` renders. Treat it as read-only. */
export function programOf(prompt: Prompt): Program {
  return CompiledPrompt.programOf(prompt as CompiledPrompt);
}

/** The text and the options that `compile` gives this prompt or template again from. */
export function compileDataOf(prompt: Prompt): CompileData {
  return CompiledPrompt.dataOf(prompt as CompiledPrompt);
}

/** A prompt or a template compiled anew with some options changed. It keeps its request, but not its front matter's problems. */
export function recompile(prompt: Prompt, changes: CompileOptions): Prompt {
  const { text, options, heading } = compileDataOf(prompt);
  const kept = heading && { ...heading, diagnostics: [] };
  return new CompiledPrompt({ text, options: { ...options, ...changes }, heading: kept });
}

/** Refuses a call that no template could make right. */
export function checkCall(text: unknown, syntax: unknown): void {
  if (typeof text !== "string") {
    throw failure(error("option_invalid", `the template is ${kindOf(text)}`, "pass its text as a string"));
  }
  if (syntax !== undefined && !isSyntax(syntax)) {
    throw failure(
      error("option_invalid", `${shownValue(syntax)} is not a syntax`, `the syntaxes are ${listNames(SYNTAXES)}`),
    );
  }
}

/**
 * Compiles a body, taken verbatim. It never throws for what the text holds: `render` does, and `validate` reports.
 * From a `plain` literal it infers the names that `render` needs.
 */
export function compile<Text extends string>(
  text: Text,
  options?: CompileOptions & { syntax?: "plain"; arguments?: undefined; body?: undefined },
): Prompt<NamesIn<Text>>;
export function compile(text: string, options?: CompileOptions): Prompt;
export function compile(text: string, options?: CompileOptions): Prompt {
  checkCall(text, options?.syntax);
  return new CompiledPrompt({ text, options: options ?? {}, heading: null });
}
