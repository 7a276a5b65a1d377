// A program and values to parts, and the parts to what the caller asked for.

import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { CuecardError, failure } from "../diagnostics/error.ts";
import { toDiagnostics } from "../diagnostics/findings.ts";
import { error, warning } from "../diagnostics/problem.ts";
import { PROGRAM_VERSION, type Program } from "../program/program.ts";
import type { JsonSchema, Llm, RequestSpec } from "../program/request.ts";
import { type CustomFilter, filtersWith } from "./app-filters.ts";
import { fitToBudget } from "./budget.ts";
import { BUILT_IN_SEMANTICS } from "./built-in-semantics.ts";
import { cutWarning, toDropped } from "./cuts.ts";
import { identityOf, type PromptIdentity } from "./identity.ts";
import { writtenByLaterRelease } from "./later-release.ts";
import { checkDeclared, checkUnused } from "./leftovers.ts";
import { LinkedProgram } from "./linked-program.ts";
import { finishMessages } from "./messages.ts";
import type { Rendered } from "./meter.ts";
import { MODEL_NAME } from "./names.ts";
import { type RenderedMessage, textOfMessage, textOfMessages } from "./parts.ts";
import { POLICIES } from "./policy.ts";
import { type Purpose, Render } from "./render.ts";
import { type ModelRequest, toRequestMessages } from "./request.ts";
import type { Assembly, Budget, Explanation } from "./results.ts";
import { bind, localOf } from "./scope.ts";
import type { Semantics } from "./semantics.ts";
import type { Trace } from "./trace.ts";
import { copyOf, isMissing, kindOf, type Values } from "./values.ts";

/** The options of `render`, `assemble`, `explain` and `request`. */
export interface RenderOptions {
  /** The model, which sections are laid out for. `describeModel` builds one. */
  llm?: Llm;
  /** The most tokens that the prompt may have. What has a priority is cut until it fits. */
  budget?: Budget;
  /** Called for each warning of a render that succeeds. */
  onWarning?: (warning: Diagnostic) => void;
}

/** A program, ready to render any number of times. Each method throws a `CuecardError` that lists every problem. */
export interface Renderer extends Readonly<PromptIdentity> {
  /** The text. */
  render(values?: Values, options?: RenderOptions): string;
  /** The text, and its messages for a model SDK. */
  assemble(values?: Values, options?: RenderOptions): Assembly;
  /** All that `assemble` gives, and where each character came from and which branches ran. */
  explain(values?: Values, options?: RenderOptions): Explanation;
  /** The whole call to a model: messages with history, media and cache marks, and the front matter's settings. */
  request(values?: Values, options?: RenderOptions): ModelRequest;
}

/** A compiled template, as plain JSON. What else it holds is a matter between the compiler and the runtime. */
export interface StoredProgram {
  readonly version: number;
}

/** What a program cannot hold, since it is plain JSON. */
export interface ProgramOptions {
  /** The filters of your own that it calls. */
  filters?: Readonly<Record<string, CustomFilter>>;
  /** The export of this name, which a program in the syntax `jinja` needs. */
  jinjaSupport?: JinjaSupport;
}

/** What it holds is a matter of the runtime. */
export interface JinjaSupport {
  readonly filters: unknown;
}

/** Makes a stored program ready to render. Nothing is parsed. */
export function fromProgram(stored: StoredProgram, options?: ProgramOptions): Renderer {
  if (typeof stored?.version !== "number") {
    throw failure(error("option_invalid", `the program is ${kindOf(stored)}`, "to render a text, use `compile`"));
  }
  const program = stored as Program;
  if (program.version > PROGRAM_VERSION || !Object.hasOwn(POLICIES, program.syntax)) throw writtenByLaterRelease();
  const semantics =
    program.syntax === "jinja" ? (options?.jinjaSupport as Semantics | undefined) : BUILT_IN_SEMANTICS[program.syntax];
  if (!semantics) {
    const help = "import `jinjaSupport` beside `fromProgram`, and pass `{ jinjaSupport }`";
    throw failure(error("option_invalid", "this program is in Jinja, and the option `jinjaSupport` is missing", help));
  }
  return new ProgramRenderer(new LinkedProgram(program, semantics, filtersWith(semantics, options?.filters)));
}

let findAmbientLlm: (() => Llm | undefined) | undefined;

/** Says where a render that is given no `llm` finds one. The runner's `withLlm` calls it, since only Node has such scopes. */
export function setAmbientLlm(find: () => Llm | undefined): void {
  findAmbientLlm = find;
}

class ProgramRenderer implements Renderer {
  readonly #linked: LinkedProgram;
  #identity: PromptIdentity | undefined;

  constructor(linked: LinkedProgram) {
    this.#linked = linked;
  }

  get name(): string {
    return this.#identify().name;
  }

  get version(): string | null {
    return this.#identify().version;
  }

  get hash(): string {
    return this.#identify().hash;
  }

  render(values?: Values, options?: RenderOptions): string {
    if (!options?.onWarning) return textOfMessages(this.#fit(values, "text", options).messages);
    const rendered = this.#fit(values, "messages", options);
    const { render } = rendered;
    for (const cut of render.cuts?.made ?? [])
      render.openReport().addWarning(cut.frame, () => cutWarning(cut), cut.tag);
    return toAssembly(rendered, options).text;
  }

  assemble(values?: Values, options?: RenderOptions): Assembly {
    return toAssembly(this.#fit(values, "messages", options), options);
  }

  explain(values?: Values, options?: RenderOptions): Explanation {
    const rendered = this.#fit(values, "explanation", options);
    const assembly = toAssembly(rendered, options);
    const trace = rendered.render.trace as Trace;
    return {
      ...assembly,
      spans: trace.toSpans(),
      decisions: trace.decisions,
      varying: trace.toVariations(),
      prompt: this.#identify(),
    };
  }

  request(values?: Values, options?: RenderOptions): ModelRequest {
    const { model = null, settings = {}, tools = [] } = this.#linked.program.request ?? {};
    const chosen = options?.llm ?? findAmbientLlm?.();
    const { render, messages: rendered } = this.#fit(values, "request", options);
    const prompt = this.#identify();
    const messages = toRequestMessages(render, rendered, prompt);
    return {
      prompt,
      model: chosen ? idOf(chosen) : model,
      // Copies, since an app or its SDK may change them.
      settings: copyOf(settings),
      messages,
      tools: copyOf(tools),
      outputSchema: outputSchemaOf(render) as JsonSchema | null,
      warnings: finishWarnings(render, options),
      dropped: render.cuts?.made.map(toDropped) ?? [],
    };
  }

  /** A new object each time, which is the caller's to keep. */
  #identify(): PromptIdentity {
    this.#identity ??= identityOf(this.#linked.program);
    return { ...this.#identity };
  }

  #fit(values: Values | undefined, purpose: Purpose, options: RenderOptions | undefined): Rendered {
    const { program } = this.#linked;
    const fallback = purpose === "request" ? program.request?.llm : undefined;
    if (isMissing(options?.budget)) return this.#run(new Render(this.#linked, values, purpose), options?.llm, fallback);
    let whole: Render | undefined;
    return fitToBudget(options.budget, (cuts, wanted = purpose) => {
      const render = new Render(this.#linked, values, wanted, whole);
      whole ??= render;
      render.cuts = cuts;
      return this.#run(render, options.llm, fallback);
    });
  }

  #run(render: Render, llm: Llm | undefined, fallback: Llm | undefined): Rendered {
    const { root, refusal, request } = this.#linked.program;
    if (refusal) throw new CuecardError(refusal);
    if (render.purpose === "request" && request?.mistakes) reportMistakes(render, request.mistakes);
    if (root.errors || root.warnings) render.openReport().addStored(render.frame);
    if (render.policy.knowsModel) this.#bindModel(render, llm, fallback);

    let messages: RenderedMessage[] = [];
    try {
      // A value of the wrong shape would only fail again at each tag that reads it.
      if (!render.inputs.misfits) this.#linked.rootStep(render);
      messages = finishMessages(render);
    } catch (thrown) {
      render.recover(root.body, thrown);
    }
    checkDeclared(render);
    if (render.report?.hasFailed) throw render.report.toError();
    return { render, messages };
  }

  #bindModel(render: Render, chosen: Llm | undefined, fallback: Llm | undefined): void {
    const llm = chosen ?? findAmbientLlm?.() ?? fallback;
    if (!llm) return;
    if (isMissing(render.inputs.valueOf(MODEL_NAME))) {
      bind(render.scope, [localOf(this.#linked.slotOf(MODEL_NAME), llm, { argument: MODEL_NAME, isFound: true })]);
    } else if (chosen) {
      const problem = warning(
        "argument_shadows_llm",
        "the value `llm` hides the chosen model",
        "rename it, or choose no model",
      );
      render.openReport().addWarning(render.frame, () => problem);
    }
  }
}

function reportMistakes(render: Render, mistakes: NonNullable<RequestSpec["mistakes"]>): void {
  for (const { problem, range } of mistakes) {
    if (problem.severity === "error") render.openReport().addError(render.frame, () => problem, range);
    else render.openReport().addWarning(render.frame, () => problem, range);
  }
}

function toAssembly({ render, messages }: Rendered, options: RenderOptions | undefined): Assembly {
  const assembly: Assembly = {
    text: textOfMessages(messages),
    messages: messages.map((message) => ({ role: message.role, content: textOfMessage(message) })),
    outputSchema: outputSchemaOf(render),
    warnings: finishWarnings(render, options),
  };
  if (render.cuts) assembly.dropped = render.cuts.made.map(toDropped);
  return assembly;
}

function idOf({ provider, model }: Llm): string {
  return provider === "unknown" ? model : `${provider}:${model}`;
}

function outputSchemaOf(render: Render): unknown {
  return copyOf(render.setting.program.request?.outputSchema) ?? render.outputSchema;
}

function finishWarnings(render: Render, options: RenderOptions | undefined): Diagnostic[] {
  checkUnused(render);
  const warnings = render.report ? toDiagnostics([render.report.warnings], render.limits) : [];
  for (const diagnostic of warnings) options?.onWarning?.(diagnostic);
  return warnings;
}
