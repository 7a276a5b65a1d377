import { type Diagnostic, diagnosticFor, type Problem } from "../diagnostics/diagnostic.ts";
import { CuecardError, failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { RenderOptions } from "../runtime/renderer.ts";
import type { Values } from "../runtime/values.ts";
import { compareText } from "../source/characters.ts";
import { MAX_TEMPLATES } from "../source/limits.ts";
import { baseName } from "../source/paths.ts";
import { lessExtension, nameFromPath } from "./naming.ts";
import type { Template } from "./template.ts";

/** The options of `new Templates`. */
export interface TemplatesOptions {
  /** 64 unless given. */
  maxTemplates?: number;
  /** The files that could not be read, by the name that each would have had. */
  unreadable?: ReadonlyMap<string, Diagnostic>;
  /** The names that reading subfolders would add. It is asked only when a name is unknown. */
  namesBelow?: () => readonly string[];
  /** The names that reading the folder as Jinja's would add. It too is asked only when a name is unknown. */
  jinjaNames?: () => readonly string[];
}

export function tooManyTemplates(most: number): Problem {
  const help = "raise the limit with --max-templates, or with `maxTemplates` in cuecard.yaml or the library's options";
  return error("limit_exceeded", `there are more templates than the limit of ${most}`, help);
}

/** Templates by name, in code point order. The set holds their texts, so rendering reads nothing. */
export class Templates implements Iterable<Template> {
  readonly #byName = new Map<string, Template>();
  readonly #options: TemplatesOptions;

  /** Refuses more templates than the limit, and two with one name. */
  constructor(templates: Iterable<Template> = [], options: TemplatesOptions = {}) {
    const { maxTemplates = MAX_TEMPLATES } = options;
    const sorted = [...templates].sort((a, b) => compareText(a.name, b.name));
    if (sorted.length > maxTemplates) throw failure(tooManyTemplates(maxTemplates));
    const clashes: Diagnostic[] = [];
    for (const template of sorted) {
      const { name, path } = template;
      const first = this.#byName.get(name);
      if (!first) this.#byName.set(name, template);
      else {
        const message = `${first.path} and ${path} are both named ${quote(name)}`;
        clashes.push(diagnosticFor(error("template_duplicate", message, "rename one, or change its `name:`"), path));
      }
    }
    if (clashes.length > 0) throw new CuecardError(clashes);
    this.#options = options;
  }

  static none(): Templates {
    return new Templates();
  }

  get size(): number {
    return this.#byName.size;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** One error for each file that could not be read or decoded. Those are not in the set. */
  get diagnostics(): Diagnostic[] {
    return [...(this.#options.unreadable?.values() ?? [])];
  }

  [Symbol.iterator](): Iterator<Template> {
    return this.#byName.values();
  }

  names(): string[] {
    return [...this.#byName.keys()];
  }

  /** The names that the files in `diagnostics` would have had. */
  unreadableNames(): string[] {
    return [...(this.#options.unreadable?.keys() ?? [])];
  }

  get(name: string): Template | undefined {
    return this.#byName.get(name);
  }

  /** Like `get`, but throws: `template_unknown`, or the reason why that file could not be read. */
  require(name: string): Template {
    const template = this.get(name);
    if (template) return template;
    const unreadable = this.#options.unreadable?.get(name);
    if (unreadable) throw new CuecardError([unreadable]);
    const message = `there is no template ${quote(String(name))}; the templates are: ${listNames(this.names(), MAX_TEMPLATES)}`;
    throw failure(error("template_unknown", message, this.#helpFor(String(name))));
  }

  /** One `- name: description` line for each template. */
  catalog(): string {
    return [...this].map(({ name, description }) => `- ${name}: ${description}`).join("\n");
  }

  render(name: string, values?: Values, options?: RenderOptions): string {
    return this.require(name).render(values, options);
  }

  #helpFor(name: string): string | null {
    const stem = lessExtension(name);
    const below = this.#options.namesBelow?.().find((path) => path === stem || baseName(path) === stem);
    if (below)
      return `a subfolder holds ${quote(below)}; read subfolders with --recursive, or the option \`recursive\``;
    if (this.#options.jinjaNames?.().includes(stem))
      return "beside other templates, Jinja files are read only with --syntax jinja, or `syntax: jinja` in cuecard.yaml";
    const sameFile = [...this].find(({ path }) => nameFromPath(path, true) === baseName(stem));
    return sameFile ? `did you mean ${quote(sameFile.name)}?` : didYouMean(stem, this.names()).trim() || null;
  }
}
