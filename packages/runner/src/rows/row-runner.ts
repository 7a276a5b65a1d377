import type { ModelSettings, Problem } from "@cuecard/core";
import { withoutSilenced } from "@cuecard/core/diagnostics";
import { writeJson } from "@cuecard/core/values";
import { LastingFailures } from "../jobs/failures.ts";
import { hashOf } from "../jobs/records.ts";
import type { Stopping } from "../jobs/stopping.ts";
import { DEFAULT_TIMEOUT_MS } from "../jobs/take-turn.ts";
import { Tally } from "../jobs/tally.ts";
import type { Connection } from "../model/connect.ts";
import { factsOf } from "../model/facts.ts";
import { streamTurn, type TurnOutcome } from "../model/turn.ts";
import { withDefaults } from "../presenters/defaults.ts";
import type { FullPresenter, TurnSummary } from "../presenters/presenter.ts";
import { describeActivity } from "../presenters/words.ts";
import type { PlannedRequest } from "../results.ts";
import type { RowSetup } from "./requests.ts";
import type { ResultFile } from "./result-file.ts";
import type { InputRow, RowResult, RowTotals, RunRowsOptions } from "./types.ts";

interface Context<Row extends InputRow> {
  options: RunRowsOptions<Row>;
  setup: RowSetup;
  connection: Connection;
  stopping: Stopping;
  file: ResultFile;
}

type Answer = Pick<RowResult, "status" | "text" | "output" | "usage">;

/** An answer to the request of this name, or a failure. */
type Outcome = { answer: Answer } & ({ request: string; count: "done" | "skipped" } | { causes: readonly Problem[] });

/** Takes rows from their values to their stored result. */
export class RowRunner<Row extends InputRow> {
  readonly totals: RowTotals = {
    done: 0,
    skipped: 0,
    failed: 0,
    inputTokens: 0,
    outputTokens: 0,
    cost: null,
    stopped: null,
  };
  readonly lasting = new LastingFailures();
  readonly #context: Context<Row>;
  readonly #facts: ModelSettings;
  readonly #presenter: FullPresenter;
  readonly #tally: Tally;

  constructor(context: Context<Row>) {
    const { options, setup } = context;
    this.#context = context;
    this.#facts = factsOf(setup.model, setup.surroundings.config.models);
    this.#tally = new Tally(setup.model, 0);
    this.#presenter = {
      ...withDefaults(),
      showActivity: (label, detail) => options.onNotice?.(describeActivity(label, detail)),
    };
  }

  async run(input: Row): Promise<void> {
    const { options, file } = this.#context;
    const row = file.begin();
    const outcome = await this.#settle(row, input);
    const line = this.#lineOf(row, input, outcome.answer);
    file.finish({ row, request: "request" in outcome ? outcome.request : null, line });
    this.totals["count" in outcome ? outcome.count : "failed"]++;
    if ("causes" in outcome) options.onFailure?.(input, outcome.causes);
    options.onProgress?.({ ...this.totals });
  }

  async #settle(row: number, input: Row): Promise<Outcome> {
    const { options, setup, file } = this.#context;
    const made = setup.requestFor(input);
    if ("causes" in made) return { ...made, answer: { status: "failed", text: "", output: null, usage: null } };
    const request = file.nameRequest(hashOf(made.request, []));
    const stored = options.resume ? file.find(request) : undefined;
    if (stored !== undefined) return { request, count: "skipped", answer: JSON.parse(stored) };

    const turn = await this.#send(made.request);
    for (const { code, message } of withoutSilenced(turn.warnings, setup.surroundings.config.rules))
      this.#presenter.showActivity(`warning[${code}]`, `row ${row}: ${message}`);
    const { reply: text, output = null, calls, summary, failure } = turn;
    const { usage } = summary;
    this.lasting.note({ status: failure ? "failed" : "done", diagnostics: failure?.diagnostics });
    if (failure) return { causes: failure.diagnostics, answer: { status: "failed", text, output: null, usage } };
    const answer: Answer =
      calls.length > 0 ? { status: "called", text, output: calls, usage } : { status: "done", text, output, usage };
    return { request, count: "done", answer };
  }

  #send(request: PlannedRequest): Promise<TurnOutcome> {
    const { options, setup, connection, stopping } = this.#context;
    return streamTurn({
      connection,
      body: request.body,
      messages: request.messages,
      tools: [],
      maxOutputTokens: request.maxOutputTokens ?? undefined,
      outputSchema: request.outputSchema ?? undefined,
      maxSteps: 1,
      timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      settings: this.#facts,
      redactor: setup.redactor,
      presenter: this.#presenter,
      signal: stopping.signal,
      atSafePoint: () => stopping.atSafePoint(),
      onSpent: (spent) => this.#spend(spent),
    });
  }

  #spend(spent: TurnSummary): void {
    this.#tally.spend(spent);
    this.totals.inputTokens += spent.usage?.inputTokens ?? 0;
    this.totals.outputTokens += spent.usage?.outputTokens ?? 0;
    this.totals.cost = this.#tally.status().cost;
  }

  /** `kept` is written by itself, so that a long id keeps its digits. */
  #lineOf(row: number, { kept = {} }: Row, { status, text, output, usage }: Answer): string {
    const { prompts, model } = this.#context.setup;
    const [prompt] = prompts.map(({ name, version, hash }) => ({ name, version, hash }));
    const rest = JSON.stringify({ prompt, model, status, text, output, usage });
    return `{"row":${row},"kept":${writeJson(kept)},${rest.slice(1)}`;
  }
}
