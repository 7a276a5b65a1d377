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
import type { Range, Source } from "../source/source.ts";
import { bodyOf, fencesOf } from "../syntax/body.ts";
import type { Stored } from "../syntax/references.ts";
import { isSyntax, TRAITS } from "../syntax/syntaxes.ts";
import { describe } from "./description.ts";
import { type FrontMatter, readFrontMatter } from "./front-matter.ts";
import { type FileHeading, readHeading } from "./heading.ts";
import { nameFromPath, syntaxFromPath } from "./naming.ts";
import { fillFrontMatter } from "./public-values.ts";
import { readRequestSpec } from "./request-spec.ts";

/** The options of `parseTemplate`. */
export interface TemplateOptions extends Omit<CompileOptions, "body"> {
  /** The syntax of a file whose front matter, name and folder do not say. `syntax` beats the name and the folder. */
  defaultSyntax?: Syntax;
  /** Describes the front matter's `model`, which `request` lays sections out for. By default `describeModel`. */
  describeModel?: (id: string) => Llm;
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
  const named = options.syntax ?? syntaxFromPath(source.file);
  const assumed = named ?? options.defaultSyntax ?? "plain";
  // `harn` as a mere default leaves a file its front matter.
  const fences = fencesOf(source, assumed === "harn" ? (named ?? "plain") : assumed);
  const written = readFrontMatter(source, limitsFrom(options.limits), fences);
  const stated = written.entries.get("syntax")?.value;
  const syntax = isSyntax(stated) ? stated : assumed;
  const { references = null } = options;
  const frontMatter =
    references !== false && TRAITS[syntax].hasReferences ? fillFrontMatter(written, source, references) : written;
  const heading = readHeading(source, frontMatter, syntax);

  const body = bodyOf(source, syntax === "harn" && named !== "harn" ? "plain" : syntax, frontMatter.bodyStart);
  const name =
    textOf(frontMatter, "name")?.trim().replace(/\n+/g, " ") ?? nameFromPath(source.file, heading.syntax === "agent");
  return { name, source, body, frontMatter, heading };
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
  const { spec, warnings } = readRequestSpec(frontMatter.entries, heading.syntax === "agent", describe);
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
