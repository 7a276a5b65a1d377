// A program and values to parts, and the parts to what the caller asked for.

import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { CuecardError, failure } from "../diagnostics/error.ts";
import { toDiagnostics } from "../diagnostics/findings.ts";
import { error, warning } from "../diagnostics/problem.ts";
import { PROGRAM_VERSION, type Program } from "../program/program.ts";
import { type CustomFilter, filtersWith } from "./filters.ts";
import { writtenByLaterRelease } from "./later-release.ts";
import { checkDeclared, checkUnused } from "./leftovers.ts";
import { LinkedProgram } from "./linked-program.ts";
import { finishMessages } from "./messages.ts";
import type { Llm } from "./models.ts";
import { MODEL_NAME } from "./names.ts";
import { type RenderedMessage, textOfMessage, textOfMessages } from "./output.ts";
import { POLICIES } from "./policy.ts";
import { Render } from "./render.ts";
import type { Assembly, Explanation } from "./results.ts";
import { bind, localOf } from "./scope.ts";
import { Trace } from "./trace.ts";
import { isMissing, kindOf, type Values } from "./values.ts";

/** The options of `render`, `assemble` and `explain`. */
export interface RenderOptions {
  /** The model, which sections are laid out for. `describeModel` builds one. */
  llm?: Llm;
  /** Called for each warning of a render that succeeds. */
  onWarning?: (warning: Diagnostic) => void;
}

/** A program, ready to render any number of times. Each method throws a `CuecardError` that lists every problem. */
export interface Renderer {
  /** The text. */
  render(values?: Values, options?: RenderOptions): string;
  /** The text, and its messages for a model SDK. */
  assemble(values?: Values, options?: RenderOptions): Assembly;
  /** All that `assemble` gives, and where each character came from and which branches ran. */
  explain(values?: Values, options?: RenderOptions): Explanation;
}

/** A compiled template, as plain JSON. What else it holds is a matter between the compiler and the runtime. */
export interface StoredProgram {
  readonly version: number;
}

/** What a program cannot hold, since it is plain JSON. */
export interface ProgramOptions {
  /** The filters of your own that it calls. */
  filters?: Readonly<Record<string, CustomFilter>>;
}

/** Makes a stored program ready to render. Nothing is parsed. */
export function fromProgram(stored: StoredProgram, options?: ProgramOptions): Renderer {
  if (typeof stored?.version !== "number") {
    throw failure(error("option_invalid", `the program is ${kindOf(stored)}`, "to render a text, use `compile`"));
  }
  const program = stored as Program;
  if (program.version > PROGRAM_VERSION || !Object.hasOwn(POLICIES, program.syntax)) throw writtenByLaterRelease();
  return new ProgramRenderer(new LinkedProgram(program, filtersWith(options?.filters)));
}

let findAmbientLlm: (() => Llm | undefined) | undefined;

/** Says where a render that is given no `llm` finds one. The runner's `withLlm` calls it, since only Node has such scopes. */
export function setAmbientLlm(find: () => Llm | undefined): void {
  findAmbientLlm = find;
}

class ProgramRenderer implements Renderer {
  readonly #linked: LinkedProgram;

  constructor(linked: LinkedProgram) {
    this.#linked = linked;
  }

  render(values?: Values, options?: RenderOptions): string {
    if (options?.onWarning) return this.assemble(values, options).text;
    // No work is spent on warnings that nobody listens to.
    return textOfMessages(this.#run(new Render(this.#linked, values, false, null), options?.llm));
  }

  assemble(values?: Values, options?: RenderOptions): Assembly {
    return this.#assemble(values, options, null);
  }

  explain(values?: Values, options?: RenderOptions): Explanation {
    const trace = new Trace(this.#linked.limits);
    const assembly = this.#assemble(values, options, trace);
    return { ...assembly, spans: trace.toSpans(), decisions: trace.decisions };
  }

  #assemble(values: Values | undefined, options: RenderOptions | undefined, trace: Trace | null): Assembly {
    const render = new Render(this.#linked, values, true, trace);
    const messages = this.#run(render, options?.llm);
    checkUnused(render);
    const warnings = render.report ? toDiagnostics([render.report.warnings], render.limits) : [];
    for (const diagnostic of warnings) options?.onWarning?.(diagnostic);
    return {
      text: textOfMessages(messages),
      messages: messages.map((message) => ({ role: message.role, content: textOfMessage(message) })),
      outputSchema: render.outputSchema,
      warnings,
    };
  }

  #run(render: Render, llm: Llm | undefined): RenderedMessage[] {
    const { root, refusal } = this.#linked.program;
    if (refusal) throw new CuecardError(refusal);
    if (root.errors || root.warnings) render.openReport().addStored(render.frame);
    if (render.policy.knowsModel) this.#bindModel(render, llm);

    let messages: RenderedMessage[] = [];
    try {
      this.#linked.rootStep(render);
      messages = finishMessages(render);
    } catch (thrown) {
      render.recover(root.body, thrown);
    }
    checkDeclared(render);
    if (render.report?.hasFailed) throw render.report.toError();
    return messages;
  }

  #bindModel(render: Render, chosen: Llm | undefined): void {
    const llm = chosen ?? findAmbientLlm?.();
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
