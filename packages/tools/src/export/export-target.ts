import { CuecardError, type Diagnostic, type Template } from "@cuecard/core";
import { diagnosticFor, failure, isError, quote, withoutSilenced, withStrictness } from "@cuecard/core/diagnostics";
import { absolute, type Host, isWithin, realLocation, relativePath, resolvePath } from "@cuecard/core/files";
import type { Project } from "@cuecard/core/node";
import { error, warning } from "./catalogue.ts";
import { type Change, changesToRemove, changesToWrite } from "./changes.ts";
import { convertTemplate } from "./convert.ts";
import { findBrokenLinks } from "./links.ts";
import { type Mark, readMark } from "./mark.ts";
import { losesLetters } from "./names.ts";
import { atKey } from "./outline.ts";
import { isGone, TargetFolder } from "./target-folder.ts";
import { TARGETS, type TargetName } from "./targets/index.ts";
import type { Target } from "./targets/target.ts";

/** The options of `exportAll`. */
export interface ExportOptions {
  /** Writes nothing, and reports what is stale. */
  check?: boolean;
  /** Turns every warning into an error. */
  strict?: boolean;
  /** A skill's files that may be copied although they look like secrets, or lie outside its folder. */
  allowRead?: string[];
}

export interface Sources {
  /** Each template, and whether it is free of errors. A broken one keeps its name and its earlier export. */
  templates: ReadonlyMap<Template, boolean>;
  project: Project;
}

/** One file in the folder of a target. */
export interface ExportedFile {
  target: TargetName;
  source: string;
  path: string;
  /** With `check`, what an export would do. */
  action: Change["action"];
}

const STALE = { created: "does not exist", updated: "does not match its source", removed: "has lost its source" };

/** Brings one target's folder up to date. A template that fails does so alone. */
export class TargetExport {
  readonly files: ExportedFile[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #name: TargetName;
  readonly #target: Target;
  readonly #sources: Sources;
  readonly #options: ExportOptions;
  readonly #host: Host;
  readonly #root: string;
  readonly #folder: TargetFolder;
  /** Where each template goes, by its real path. */
  readonly #paths = new Map<string, Set<string>>();
  /** The same as absolute paths, with no link resolved. */
  readonly #destinations = new Map<string, string>();

  constructor(name: TargetName, sources: Sources, options: ExportOptions) {
    this.#name = name;
    this.#target = TARGETS[name];
    this.#sources = sources;
    this.#options = options;
    this.#root = sources.project.root;
    this.#host = sources.project.host;
    this.#folder = new TargetFolder(this.#host, this.#root, this.#target.folder);
  }

  run(): this {
    this.#alone(() => {
      const { folder, suffix } = this.#target;
      if (isWithin(this.#real(folder), realLocation(this.#host, this.#templatesFolder))) {
        throw failure(
          error(
            "export_misplaced",
            `the templates lie in ${folder}, where the export would go`,
            "leave this target out, or move the templates",
          ),
        );
      }
      const named = this.#nameTemplates();
      for (const path of this.#folder.list(suffix)) this.#alone(() => this.#sweep(path));
      for (const [template, name] of named) this.#alone(() => this.#export(template, name));
    });
    return this;
  }

  get #templatesFolder(): string {
    return absolute(this.#host, this.#sources.project.templatesFolder);
  }

  /** Names that differ only in case collide too, as they would on macOS and Windows. */
  #nameTemplates(): Map<Template, string> {
    const named = new Map<Template, string>();
    const owners = new Map<string, Template>();
    for (const template of this.#sources.templates.keys()) {
      const name = this.#target.nameOf(template.name);
      if (name === null) {
        this.#report([
          atKey(
            error("export_name", `${quote(template.name)} cannot be made into a name`, this.#target.nameRule),
            template,
            "name",
          ),
        ]);
        continue;
      }
      const real = realLocation(this.#host, template.path);
      this.#paths.set(real, (this.#paths.get(real) ?? new Set<string>()).add(this.#pathOf(name)));
      this.#destinations.set(absolute(this.#host, template.path), resolvePath(this.#root, this.#pathOf(name)));
      const owner = owners.get(name.toLowerCase());
      if (owner) {
        named.delete(owner);
        const message = `${owner.path} and ${template.path} would both be named ${quote(name)}`;
        this.#report([atKey(error("export_collision", message, "rename one of the two"), template, "name")]);
      } else {
        owners.set(name.toLowerCase(), template);
        if (this.#sources.templates.get(template)) named.set(template, name);
      }
    }
    return named;
  }

  #export(template: Template, name: string): void {
    const { model } = this.#target;
    const llm = model === undefined ? undefined : this.#sources.project.describeModel(model);
    const conversion = convertTemplate(template, this.#target, {
      host: this.#host,
      root: this.#root,
      name,
      llm,
      allowRead: this.#options.allowRead,
    });
    if (this.#report(conversion.diagnostics).some(isError)) return;
    const move = { host: this.#host, root: this.#root, destinations: this.#destinations };
    const losses = [...warnOfLostLetters(template, name), ...findBrokenLinks(template, conversion.siblings, move)];
    if (this.#report(losses).some(isError)) return;
    const source = relativePath(this.#root, absolute(this.#host, template.path));
    const mayReplace = (other: string): boolean =>
      this.#paths.has(this.#real(other)) || isGone(resolvePath(this.#root, other));
    this.#apply(changesToWrite(this.#folder, this.#pathOf(name), source, conversion, mayReplace), source);
  }

  /** Removes a marked file whose source is gone from this templates folder, and points out other leftovers. */
  #sweep(path: string): void {
    const mark = readMark(this.#folder.read(path)?.content ?? "");
    if (!mark || [...this.#paths.values()].some((paths) => paths.has(path))) return;
    const source = resolvePath(this.#root, mark.source);
    if (!isGone(source)) {
      if (this.#paths.has(this.#real(source))) this.#leave(path, `${mark.source} is now exported under another name`);
    } else if (isWithin(this.#templatesFolder, source)) this.#remove(path, mark);
    else this.#leave(path, `its source ${mark.source} is gone, but lay in another templates folder`);
  }

  #remove(path: string, mark: Mark): void {
    let changes: Change[];
    try {
      changes = changesToRemove(this.#folder, path, mark);
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      this.#leave(path, `its source is gone, but ${thrown.diagnostics[0]?.message}`);
      return;
    }
    this.#apply(changes, mark.source);
  }

  #leave(path: string, cause: string): void {
    const shown = this.#folder.shown(path);
    const problem = warning(
      "export_leftover",
      `\`${shown}\` is left in place: ${cause}`,
      "delete it, or remove its mark to keep it as your own",
    );
    this.#report([diagnosticFor(problem, shown)], this.#options.check || this.#options.strict);
  }

  #apply(changes: readonly Change[], source: string): void {
    for (const change of changes) {
      const { action } = change;
      const path = this.#folder.shown(change.path);
      if (action !== "unchanged" && this.#options.check) {
        const help = "run the same command without --check, and commit the result";
        this.#report([diagnosticFor(error("export_stale", `\`${path}\` ${STALE[action]}`, help), path)]);
      } else if (action === "removed") this.#folder.remove(change.path);
      else if (change.action === "created" || change.action === "updated")
        this.#folder.write(change.path, change.content, change.mode);
      this.files.push({ target: this.#name, source, path, action });
    }
  }

  #pathOf(name: string): string {
    return `${this.#target.folder}/${name}${this.#target.suffix}`;
  }

  #real(pathFromRoot: string): string {
    return realLocation(this.#host, resolvePath(this.#root, pathFromRoot));
  }

  #report(diagnostics: readonly Diagnostic[], strict = this.#options.strict): Diagnostic[] {
    const found = withStrictness(withoutSilenced(diagnostics, this.#sources.project.config.rules), { strict });
    this.diagnostics.push(...found);
    return found;
  }

  #alone(step: () => void): void {
    try {
      step();
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      this.#report(thrown.diagnostics);
    }
  }
}

function warnOfLostLetters(template: Template, name: string): Diagnostic[] {
  if (!losesLetters(template.name)) return [];
  const message = `${quote(template.name)} loses letters, and is exported as ${quote(name)}`;
  return [atKey(warning("export_renamed", message, "give it a name in ASCII letters"), template, "name")];
}
