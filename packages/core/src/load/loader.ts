import type { FileContext } from "../compiler/compile-file.ts";
import { contextOf } from "../compiler/compile-program.ts";
import type { Origin } from "../compiler/options.ts";
import { limitExceeded } from "../diagnostics/problem.ts";
import type { Syntax } from "../program/program.ts";
import { isAbsence } from "../runtime/files.ts";
import {
  aliasOf,
  type IncludeSearch,
  includeKey,
  includeKeys,
  keysBelow,
  pathRulesOf,
} from "../runtime/include-paths.ts";
import { cached } from "../source/cached.ts";
import { type Limits, limitsFrom } from "../source/limits.ts";
import { folderOf, relativePath, resolvePath } from "../source/paths.ts";
import { isUrl, type References, type Stored } from "../syntax/references.ts";
import {
  readTemplateFile,
  type Template,
  type TemplateFile,
  type TemplateOptions,
  toTemplate,
} from "../template/template.ts";
import { fetchText } from "./fetch-text.ts";
import { HarnProjects } from "./harn-project.ts";
import type { Host } from "./host.ts";
import { type Links, linksOfReferenced, linksOfTemplate } from "./links.ts";
import { absolute, findRoot, isWithin } from "./root.ts";
import { RootReader } from "./root-reader.ts";
import { scanAs, statedKindOf } from "./scan-folder.ts";

/** The options that `loadTemplate` and `discover` share. */
export interface LoadOptions
  extends Pick<
    TemplateOptions,
    "syntax" | "defaultSyntax" | "filters" | "jinja" | "schemas" | "limits" | "describeModel"
  > {
  /** What includes may read, and where `@/` starts. By default the folder of the nearest `cuecard.yaml`, else the working folder. */
  root?: string;
  /** Files and folders that may be read although they are outside the root or look like secrets. */
  allowRead?: readonly string[];
  /** The hosts that `>>> https://…` lines may read from, on any port. */
  allowHosts?: readonly string[];
  /** Whether to fetch a template's URLs, for all or by its name. One that is not fetched is `reference_unresolved`. */
  fetchUrls?: boolean | ((name: string) => boolean);
  /** The values that `${public.…}` can read. */
  public?: Readonly<Record<string, unknown>>;
  /** `false` makes references text. */
  references?: false;
}

interface Partials {
  files: Record<string, Stored>;
  media: Record<string, Stored>;
  /** What the `>>>` lines of all the files name. */
  targets: string[];
  assetRoots: Origin["assetRoots"];
}

const REFERENCE_RULES = "the path of a `>>> file://` line starts at the root";

/** Reads what the templates of one folder include and refer to, each once, and leaves plain data. */
export class Loader {
  readonly project: RootReader;
  private readonly otherReaders = new Map<string, RootReader>();
  private readonly harnProjects: HarnProjects;
  private readonly limits: Readonly<Limits>;
  private readonly host: Host;
  private readonly options: LoadOptions;
  private readonly folder: string;
  private readonly references: References;
  private readonly links = new Map<string, Links>();
  private readonly fetched = new Map<string, Promise<Stored>>();
  private readonly candidates = new Map<boolean, string[]>();

  /** `folder` is the templates folder, or the template's own. */
  constructor(host: Host, folder: string, options: LoadOptions) {
    this.host = host;
    this.options = options;
    this.folder = folder;
    this.limits = limitsFrom(options.limits);
    this.harnProjects = new HarnProjects(host, this.limits.fileBytes);
    this.references = { public: options.public ?? {} };
    this.project = this.readerOf(options.root ?? findRoot(host).root);
  }

  /** For a file that the user or discovery named, to which the read policy does not apply. */
  readTemplate(path: string): Stored {
    return this.readerFor(path).readNamed(path);
  }

  /** Chosen for each template, so that `templates: ..` in a stranger's project cannot widen the root of its own files. */
  private readerFor(path: string): RootReader {
    return this.project.holds(path) ? this.project : this.otherReader(this.folder);
  }

  /** A Harn project is the root of its templates, unless the caller or a `cuecard.yaml` has drawn a line inside it. */
  private harnReaderFor(path: string): RootReader {
    const reader = this.readerFor(path);
    const isDrawn = reader === this.project && (this.options.root !== undefined || findRoot(this.host).hasConfig);
    const folder = isDrawn ? null : this.harnProjects.folderOf(folderOf(absolute(this.host, path)));
    return folder === null || isWithin(reader.root, folder) ? reader : this.otherReader(folder);
  }

  private otherReader(root: string): RootReader {
    return cached(this.otherReaders, root, () => this.readerOf(root));
  }

  private readerOf(root: string): RootReader {
    return new RootReader(this.host, absolute(this.host, root), this.options.allowRead, this.limits);
  }

  /** `name` replaces the one that the file gives itself. */
  async load(path: string, text: string, name?: string): Promise<Template> {
    const { options } = this;
    const read = readTemplateFile(text, { ...options, path, references: options.references ?? this.references });
    const file = name === undefined ? read : { ...read, name };
    const reader = file.heading.syntax === "harn" ? this.harnReaderFor(path) : this.readerFor(path);
    const origin = reader.originOf(path, this.folder);
    const { files, media, targets, assetRoots } = await this.readPartials(file, reader, origin);
    const { fetchUrls = true } = options;
    const fetches = typeof fetchUrls === "boolean" ? fetchUrls : fetchUrls(file.name);
    const references = options.references ?? (await this.readReferences(targets, reader, origin, fetches));
    return toTemplate(file, options, {
      files,
      media,
      references,
      origin: assetRoots ? { ...origin, assetRoots } : origin,
    });
  }

  /** Breadth first, and no deeper than a render can go. */
  private async readPartials(
    { source, body, heading: { syntax } }: TemplateFile,
    reader: RootReader,
    origin: Origin,
  ): Promise<Partials> {
    const context = this.contextFor(syntax);
    const files: Record<string, Stored> = Object.create(null);
    const media: Record<string, Stored> = Object.create(null);
    const targets: (readonly string[])[] = [];
    const search: IncludeSearch = { syntax, folder: origin.folder, root: { key: origin.path } };
    const read = (key: string): Stored => reader.read(key, origin.root, pathRulesOf(syntax, key));
    const find = (from: string, path: string): string[] => {
      const keys = includeKeys(search, from, path);
      const found = keys.find((key) => key === origin.path || !isAbsence(files[key] ?? read(key)));
      if (found !== undefined) return [found];
      const below = keysBelow(search, path, () => this.computable(reader, syntax));
      return below.length > 0 ? below : keys.slice(0, 1);
    };
    let level = [{ from: origin.path, ...linksOfTemplate(origin.path, source.text, context, body) }];
    for (let depth = 0; depth <= this.limits.includeDepth && level.length > 0; depth++) {
      for (const key of level.flatMap((links) => links.media)) media[key] = reader.readMedia(key, origin.root);
      for (const { from, includes } of syntax === "harn" ? level : []) {
        const roots = await this.readAssetRoots(from, includes, reader, files);
        if (roots) search.assetRoots = { ...search.assetRoots, [from]: roots };
      }
      const keys = level.flatMap(({ from, includes, references }) => {
        targets.push(references);
        return includes.flatMap((path) => (path === null ? this.computable(reader, syntax) : find(from, path)));
      });
      level = [];
      for (const key of keys) {
        if (key in files || key === origin.path) continue;
        const text = read(key);
        files[key] = text;
        if (typeof text !== "string") continue;
        level.push({ from: key, ...cached(this.links, `${syntax} ${key}`, () => linksOfTemplate(key, text, context)) });
      }
    }
    return { files, media, targets: targets.flat(), assetRoots: search.assetRoots };
  }

  /** Where each alias starts in a `harn` file that may use one. A path with an unknown alias gets its problem in `files`. */
  private async readAssetRoots(
    from: string,
    includes: Links["includes"],
    { root }: RootReader,
    files: Record<string, Stored>,
  ): Promise<Record<string, string> | null> {
    if (!includes.some((path) => path === null || aliasOf(path) !== undefined)) return null;
    const project = await this.harnProjects.projectOf(folderOf(resolvePath(root, from)));
    if (!project) return null;
    for (const path of includes.filter((written) => written !== null)) {
      const alias = aliasOf(path);
      if (alias !== undefined && !project.roots.has(alias)) files[includeKey(from, path)] = project.explain(alias);
    }
    return Object.fromEntries([...project.roots].map(([alias, folder]) => [alias, relativePath(root, folder)]));
  }

  /** Follows `>>>` lines level by level. The URLs of one level are fetched side by side. */
  async readReferences(
    named: readonly string[],
    reader: RootReader,
    origin: Origin,
    fetches: boolean,
  ): Promise<References> {
    const texts: Record<string, Stored> = Object.create(null);
    let urlsLeft = this.limits.urls;
    const read = (key: string): Stored | Promise<Stored> => {
      if (!isUrl(key)) return reader.read(key, origin.root, REFERENCE_RULES);
      return urlsLeft-- > 0 ? this.fetch(key) : limitExceeded("urls", this.limits);
    };
    let targets = named;
    for (let depth = 0; depth <= this.limits.includeDepth && targets.length > 0; depth++) {
      const keys = [...new Set(targets)].filter((key) => !(key in texts) && (fetches || !isUrl(key)));
      const found = await Promise.all(keys.map(read));
      targets = keys.flatMap((key, index) => {
        const text = found[index] as Stored;
        texts[key] = text;
        return typeof text === "string" ? this.namedIn(key, text) : [];
      });
    }
    return { ...this.references, texts };
  }

  private fetch(url: string): Promise<Stored> {
    const text = this.fetched.get(url) ?? fetchText(this.host, url, this.options.allowHosts ?? [], this.limits);
    this.fetched.set(url, text);
    return text;
  }

  /** What the `>>>` lines of a text name, which is itself no template. */
  namedIn(key: string, text: string): readonly string[] {
    const links = cached(this.links, `referenced ${key}`, () => linksOfReferenced(key, text, this.contextFor("plain")));
    return links.references;
  }

  private contextFor(syntax: Syntax): FileContext {
    const { filters, jinja, limits } = this.options;
    return contextOf({ syntax, filters, jinja, limits, references: this.references });
  }

  /** What a computed path can name: the `.prompt` files under the templates folder, or for Jinja all its templates. */
  private computable(reader: RootReader, syntax: Syntax): string[] {
    const isJinja = syntax === "jinja";
    const paths = cached(this.candidates, isJinja, () => {
      const folder = absolute(this.host, this.folder);
      const found = scanAs(this.host, folder, isJinja ? "jinja" : statedKindOf(folder, {}), true);
      return [...found].map(({ path }) => path).filter((path) => isJinja || /\.prompt$/i.test(path));
    });
    return paths.map((path) => reader.keyOf(path));
  }
}
