import { createHash } from "node:crypto";
import { CuecardError, type Diagnostic, type Llm, type Template, Templates } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { isError } from "@cuecard/core/diagnostics";
import type { SharedFlags } from "../flags.ts";
import { pauseAfter, type Sources, sourcesOf, stampOf } from "../input/sources.ts";
import { Workspace } from "../input/workspace.ts";
import type { Reporter } from "../output/reporter.ts";

const FOLDER_IS_GONE: readonly string[] = ["templates_missing", "folder_unreadable"];
const URL_NOT_FETCHED = "reference_unresolved";

/** The templates as they are on disk now. What is broken is logged once, and does not stop the rest. */
export class ServedTemplates {
  readonly #flags: SharedFlags;
  readonly #reporter: Reporter;
  #templates = Templates.none();
  #sound: Template[] = [];
  #llm: Llm | undefined;
  #problems: readonly Diagnostic[] = [];
  #sources: Sources = { paths: [], readsSubfolders: false };
  #stamp = "";
  #digest = "";
  #logged = new Set<string>();
  #looking: Promise<void> | null = null;
  #onChange: (() => void) | null = null;

  private constructor(flags: SharedFlags, reporter: Reporter) {
    this.#flags = flags;
    this.#reporter = reporter;
  }

  /** Throws if the configuration or the folder is refused, so that a wrong set-up does not look like an empty one. */
  static async open(flags: SharedFlags, reporter: Reporter): Promise<ServedTemplates> {
    const served = new ServedTemplates(flags, reporter);
    const workspace = new Workspace({ flags, reporter });
    served.#stamp = stampOf(workspace, served.#sources);
    served.#adopt(await workspace.templates(), workspace);
    served.#log(served.#problems);
    return served;
  }

  async list(): Promise<readonly Template[]> {
    await this.#refresh();
    return this.#sound;
  }

  /** Throws if the template is unknown or broken. */
  async require(name: string): Promise<Template> {
    await this.#refresh();
    const template = this.#templates.require(name);
    if (!this.#sound.includes(template)) throw new CuecardError(errorsOf(template));
    return template;
  }

  /** A template's URLs are fetched only here, when it is asked for. */
  async toRender(name: string): Promise<{ template: Template; llm: Llm | undefined }> {
    let template = await this.require(name);
    if (template.validate().some(({ code }) => code === URL_NOT_FETCHED)) {
      template = (
        await new Workspace({ flags: this.#flags, reporter: this.#reporter }, { fetchesUrls: true }).templates(name)
      ).require(name);
    }
    return { template, llm: this.#llm };
  }

  /** Keeps looking for changes, without keeping the process alive. */
  watch(onChange: () => void, onError: (thrown: unknown) => void): void {
    const look = async (): Promise<void> => {
      const start = performance.now();
      await this.#refresh().catch(onError);
      setTimeout(look, pauseAfter(performance.now() - start)).unref();
    };
    if (this.#onChange === null) setTimeout(look, pauseAfter(0)).unref();
    this.#onChange = onChange;
  }

  #refresh(): Promise<void> {
    this.#looking ??= this.#look().finally(() => {
      this.#looking = null;
    });
    return this.#looking;
  }

  async #look(): Promise<void> {
    try {
      const workspace = new Workspace({ flags: this.#flags, reporter: this.#reporter });
      // Taken before the files are read, so that an edit in between is seen by the next look.
      const stamp = stampOf(workspace, this.#sources);
      if (stamp === this.#stamp) return;
      this.#stamp = stamp;
      this.#adopt(await workspace.templates(), workspace);
      this.#log(this.#problems);
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      // After a broken configuration, or two templates with one name, what was last read stays served.
      if (thrown.diagnostics.some(({ code }) => FOLDER_IS_GONE.includes(code))) this.#adopt(Templates.none(), null);
      this.#log([...this.#problems, ...thrown.diagnostics]);
    }
  }

  #adopt(templates: Templates, workspace: Workspace | null): void {
    const all = [...templates];
    const errors = all.map(errorsOf);
    this.#templates = templates;
    this.#sound = all.filter((_, index) => errors[index]?.length === 0);
    this.#problems = [...templates.diagnostics, ...errors.flat()];
    this.#sources = sourcesOf(all);
    this.#llm = workspace?.llm();

    const hash = createHash("sha256").update(JSON.stringify([this.#llm, workspace?.project]));
    for (const template of this.#sound) hash.update(JSON.stringify([template.name, compileDataOf(template)]));
    const digest = hash.digest("hex");
    if (digest !== this.#digest) this.#onChange?.();
    this.#digest = digest;
  }

  #log(problems: readonly Diagnostic[]): void {
    const byKey = new Map(problems.map((one) => [JSON.stringify([one.file, one.start, one.message]), one]));
    const fresh = [...byKey].filter(([key]) => !this.#logged.has(key)).map(([, problem]) => problem);
    this.#logged = new Set(byKey.keys());
    if (fresh.length > 0) this.#reporter.fail(fresh);
  }
}

function errorsOf(template: Template): Diagnostic[] {
  return template.validate().filter((diagnostic) => isError(diagnostic) && diagnostic.code !== URL_NOT_FETCHED);
}
