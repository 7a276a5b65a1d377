import { listArguments, usageOf } from "../analysis/usage.ts";
import type { Heading } from "../compiler/compile-program.ts";
import { type CompileOptions, UNNAMED, type UnitInputs } from "../compiler/options.ts";
import { CompiledPrompt, checkCall, type Prompt, programOf } from "../compiler/prompt.ts";
import { type Diagnostic, diagnosticAt, isError } from "../diagnostics/diagnostic.ts";
import type { Argument } from "../program/argument.ts";
import type { Syntax } from "../program/program.ts";
import type { Llm } from "../program/request.ts";
import { describeModel } from "../runtime/models.ts";
import { toCleanText } from "../source/clean-text.ts";
import { limitsFrom } from "../source/limits.ts";
import { isPrompty } from "../source/paths.ts";
import type { Range, Source } from "../source/source.ts";
import { bodyOf } from "../syntax/body.ts";
import type { Stored } from "../syntax/references.ts";
import { TRAITS } from "../syntax/syntaxes.ts";
import { chooseSyntax } from "./choose-syntax.ts";
import { describe } from "./description.ts";
import { translateDotprompt } from "./foreign/dotprompt.ts";
import { translatePrompty } from "./foreign/prompty.ts";
import { Translation } from "./foreign/translation.ts";
import type { FrontMatter } from "./front-matter.ts";
import { type FileHeading, readHeading } from "./heading.ts";
import { nameFromPath, syntaxFromPath } from "./naming.ts";
import { fillFrontMatter } from "./public-values.ts";
import { readRequestSpec } from "./request-spec.ts";

/** The options of `parseTemplate`. */
export interface TemplateOptions extends Omit<CompileOptions, "body"> {
  /** The syntax of a file whose front matter, name and folder do not say. `jinja` and `dotprompt` take `.prompt` files too. */
  defaultSyntax?: Syntax;
  /** Describes the front matter's `model`, which `request` lays sections out for. By default `describeModel`. */
  describeModel?: (id: string) => Llm;
  /** The schemas that a Dotprompt file can name, each as JSON Schema or Picoschema. */
  schemas?: Readonly<Record<string, unknown>>;
}

/** A whole template file. */
export interface Template extends Prompt {
  /** One line of at most 240 bytes, and `…` if it was cut. */
  readonly description: string;
  /** The file less its front matter, trimmed. */
  readonly body: string;
  /** Every key, with its full text. */
  readonly frontMatter: Readonly<Record<string, unknown>>;
  /** The declared arguments, then the other names that it and its static includes read. */
  readonly arguments: readonly Argument[];
  /** Whether free text has a place in it. */
  readonly takesFreeText: boolean;
  /** What was odd about the front matter. */
  readonly warnings: readonly Diagnostic[];
}

/** A file as far as it can be read without the texts that it includes. */
export interface TemplateFile {
  name: string;
  source: Source;
  body: Range;
  frontMatter: FrontMatter;
  heading: FileHeading;
  /** Why it is read in its syntax. It completes "because …". */
  syntaxReason: string;
}

/** Reads a whole file. It never throws for what the text holds: `render` does, and `validate` reports. */
export function parseTemplate(text: string, given?: TemplateOptions): Template {
  const options = given ?? {};
  const files = options.files && Object.entries(options.files).map(([path, file]) => [path, cleaned(file)] as const);
  return toTemplate(readTemplateFile(text, options), options, {
    files: files && Object.fromEntries(files),
    media: options.media,
  });
}

function cleaned(file: Stored): Stored {
  return typeof file === "string" ? toCleanText(file) : file;
}

export function readTemplateFile(fileText: string, options: TemplateOptions): TemplateFile {
  checkCall(fileText, options.syntax);
  checkCall(fileText, options.defaultSyntax);
  const text = toCleanText(fileText);
  const source = { file: options.path ?? UNNAMED, text };
  const { syntax, reason, frontMatter: written } = chooseSyntax(source, options, limitsFrom(options.limits));
  const frontMatter = interpret(written, source, syntax, options);
  const heading = readHeading(source, frontMatter, syntax);
  // Only a file that was known for `harn` before its front matter was read keeps its ends.
  const isLateHarn = syntax === "harn" && (options.syntax ?? syntaxFromPath(source.file)) !== "harn";
  const body = bodyOf(source, isLateHarn ? "plain" : syntax, frontMatter.bodyStart);
  return { name: nameOf(source, frontMatter, syntax), source, body, frontMatter, heading, syntaxReason: reason };
}

/** Front matter with its references filled, or with another tool's keys as cuecard's own. */
function interpret(written: FrontMatter, source: Source, syntax: Syntax, options: TemplateOptions): FrontMatter {
  const { references = null } = options;
  if (TRAITS[syntax].hasReferences)
    return references === false ? written : fillFrontMatter(written, source, references);
  if (syntax !== "dotprompt" && !(syntax === "jinja" && isPrompty(source.file))) return written;
  const translation = new Translation(written, source);
  if (syntax === "dotprompt") translateDotprompt(translation, options.schemas);
  else translatePrompty(translation);
  return translation.result;
}

function nameOf({ file }: Source, frontMatter: FrontMatter, syntax: Syntax): string {
  const given = textOf(frontMatter, "name")?.trim().replace(/\n+/g, " ");
  const byPath = nameFromPath(file, syntax === "agent");
  // Each variant of a Dotprompt, such as `recipe.short.prompt`, may say `name: recipe`.
  return given === undefined || (syntax === "dotprompt" && byPath.startsWith(`${given}.`)) ? byPath : given;
}

/** `loaded` holds what was read for this file, and beats the same keys of `options`. */
export function toTemplate(file: TemplateFile, options: TemplateOptions, loaded: UnitInputs): Template {
  const { source, body, heading } = file;
  const { filters, jinja, limits, references, origin } = options;
  const declared = options.arguments ?? heading.declared;
  const own = { syntax: heading.syntax, path: source.file, body, arguments: declared };
  return new FileTemplate(
    file,
    { filters, jinja, limits, references, origin, ...loaded, ...own },
    withRequest(file, options),
  );
}

function withRequest({ name, source, frontMatter, heading }: TemplateFile, options: TemplateOptions): Heading {
  const describe = options.describeModel ?? describeModel;
  const { spec, warnings } = readRequestSpec(frontMatter, heading.syntax === "agent", describe);
  const found = warnings.map(({ problem, range }) => diagnosticAt(problem, source, range));
  return {
    declarations: heading.declarations,
    diagnostics: [...heading.diagnostics, ...found],
    request: { name, ...spec },
  };
}

/** The file behind a template, with the places of its front-matter keys. */
export function fileOf(template: Template): TemplateFile {
  return FileTemplate.fileOf(template as FileTemplate);
}

function textOf({ entries }: FrontMatter, key: string): string | undefined {
  const value = entries.get(key)?.value;
  return value === undefined ? undefined : String(value);
}

class FileTemplate extends CompiledPrompt implements Template {
  readonly description: string;
  readonly body: string;
  readonly frontMatter: Readonly<Record<string, unknown>>;
  readonly warnings: readonly Diagnostic[];
  readonly #file: TemplateFile;
  #arguments: readonly Argument[] | undefined;

  constructor(file: TemplateFile, options: CompileOptions, heading: Heading) {
    super({ text: file.source.text, options, heading });
    this.#file = file;
    this.body = file.source.text.slice(file.body.start, file.body.end);
    this.description = describe(textOf(file.frontMatter, "description"), this.body, this.syntax);
    this.frontMatter = file.frontMatter.values;
    this.warnings = heading.diagnostics.filter((diagnostic) => !isError(diagnostic));
  }

  get arguments(): readonly Argument[] {
    this.#arguments ??= listArguments(programOf(this));
    return this.#arguments;
  }

  get takesFreeText(): boolean {
    return usageOf(programOf(this)).takesFreeText;
  }

  static fileOf(template: FileTemplate): TemplateFile {
    return template.#file;
  }
}
