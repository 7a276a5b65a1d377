// What the page is told of a project. It asks by a template's name, so no request can name a file.

import { CuecardError, type Template, type Templates } from "@cuecard/core";
import { compileDataOf } from "@cuecard/core/analysis";
import { positionOf } from "@cuecard/core/diagnostics";
import { type Host, ReadPolicy } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { writeJson } from "@cuecard/core/values";
import { samplesOf } from "@cuecard/tools/test";
import type { Invocation } from "../command.ts";
import { sourcesOf, stampOf } from "../input/sources.ts";
import { Workspace } from "../input/workspace.ts";

type Context = Pick<Invocation, "flags" | "reporter">;

/** The page's `project/loaded.ts` reads this. `problems` are lines for a person. */
export interface ProjectState {
  root: string;
  /** Null while the project cannot be read. */
  names: string[] | null;
  problems: string[];
  template?: object;
}

/** A project whose configuration is broken is one all the same, and the page says what is wrong. */
export function isInProject(context: Context): boolean {
  try {
    return new Workspace(context).folder !== undefined;
  } catch (thrown) {
    if (thrown instanceof CuecardError) return true;
    throw thrown;
  }
}

/** The project as it is on disk at each request. It fetches no URL and writes nothing. */
export class ServedProject {
  readonly #context: Context;
  /** Only the partials of the templates that a page has opened are watched. */
  readonly #opened = new Set<string>();
  #allowed = new Map<string, Template>();
  #problems: string[] = [];
  #stamp = "";
  #looking: Promise<unknown> = Promise.resolve();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The templates' names, and the one with this name in full. */
  describe(name: string | null): Promise<ProjectState> {
    const state = this.#looking.then(() => this.#look(name));
    this.#looking = state.catch(() => {});
    return state;
  }

  async #look(name: string | null): Promise<ProjectState> {
    try {
      const workspace = new Workspace(this.#context);
      await this.#refresh(workspace, name);
      const template = name === null ? undefined : this.#allowed.get(name);
      const state = { root: workspace.project.root, names: [...this.#allowed.keys()], problems: [...this.#problems] };
      return template ? { ...state, template: describeTemplate(template, workspace, state.problems) } : state;
    } catch (thrown) {
      this.#stamp = "";
      return { root: "", names: null, problems: linesOf(thrown) };
    }
  }

  /** A stamp is taken before the files are read. Reading may bring further files to light, which it did not cover. */
  async #refresh(workspace: Workspace, name: string | null): Promise<void> {
    for (let round = 0; round < 3; round++) {
      if (name !== null && this.#allowed.has(name)) this.#opened.add(name);
      const stamp = stampOf(workspace, sourcesOf([...this.#opened].flatMap((each) => this.#allowed.get(each) ?? [])));
      if (stamp === this.#stamp) return;
      this.#stamp = stamp;
      this.#adopt(await workspace.templates(), workspace);
    }
  }

  /** Discovery follows a link anywhere, and the page must not. */
  #adopt(templates: Templates, workspace: Workspace): void {
    this.#allowed = new Map();
    this.#problems = templates.diagnostics.map(({ message }) => message);
    for (const template of templates) {
      const refusal = policyOf(template, workspace).refusal(template.path);
      if (refusal) this.#problems.push(`${refusal.message}; if you trust it, pass --allow-read ${template.path}`);
      else this.#allowed.set(template.name, template);
    }
  }
}

function describeTemplate(template: Template, workspace: Workspace, problems: string[]): object {
  const { text, options } = compileDataOf(template);
  const { syntax, files, media, references, origin } = options;
  const { defaultSyntax, public: shared, jinja, schemas, filters = {} } = workspace.project.loadOptions;
  const { models } = workspace.project.config;
  return {
    text,
    options: { syntax, files, media, references, origin },
    config: { syntax: defaultSyntax, public: shared, jinja, schemas, models, filters: Object.keys(filters) },
    cases: casesOf(template, workspace, problems),
  };
}

/** The values are text, in which a number keeps its spelling. Null while a test file is broken. */
function casesOf(template: Template, workspace: Workspace, problems: string[]): object[] | null {
  const policy = policyOf(template, workspace);
  const read: Host["read"] = (path) => {
    const refusal = policy.refusal(path, "it");
    if (refusal) throw new Error(refusal.message);
    return nodeHost.read(path);
  };
  try {
    const samples = samplesOf({ ...nodeHost, read }, template);
    return samples.map(({ arguments: given, ...rest }) => ({ ...rest, values: writeJson(given) }));
  } catch (thrown) {
    problems.push(...linesOf(thrown));
    return null;
  }
}

function policyOf(template: Template, { project }: Workspace): ReadPolicy {
  const root = compileDataOf(template).options.origin?.root ?? project.root;
  return new ReadPolicy(nodeHost, root, project.loadOptions.allowRead);
}

function linesOf(thrown: unknown): string[] {
  if (!(thrown instanceof CuecardError)) throw thrown;
  return thrown.diagnostics.map((found) => (found.line === null ? "" : `${positionOf(found)}: `) + found.message);
}
