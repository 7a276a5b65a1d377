import { CuecardError, type Problem } from "@cuecard/core";
import { redactData } from "../model/redact.ts";
import { bareBuilderOf } from "../request/bare.ts";
import { error } from "../request/catalogue.ts";
import { isBlank } from "../request/plan.ts";
import { PROJECT } from "../request/requests.ts";
import { type Setup, setUp } from "../request/setup.ts";
import type { PlannedRequest } from "../results.ts";
import type { InputRow, PlannedRows, PlanRowsOptions } from "./types.ts";

export interface RowSetup extends Setup {
  requestFor(row: InputRow): { request: PlannedRequest } | { causes: readonly Problem[] };
}

export async function setUpRows<Row extends InputRow>(options: PlanRowsOptions<Row>): Promise<RowSetup> {
  const { prompt, temperature, maxOutputTokens, budget, onWarning = () => {} } = options;
  const setup = await setUp({ ...options, resume: false, prompts: prompt });
  const build = await bareBuilderOf(
    setup.prompts,
    setup.llm,
    { temperature, maxOutputTokens, budget },
    setup.surroundings,
  );
  for (const warning of setup.settings.warnings) onWarning(warning);

  const requestFor: RowSetup["requestFor"] = (row) => {
    if ("problem" in row) return { causes: [row.problem] };
    try {
      const { request, warnings } = build(row.values, PROJECT);
      for (const warning of warnings) onWarning(warning);
      if (!isBlank(request)) return { request };
      return { causes: [error("request_blank", "this row's prompt is blank, or has only system text")] };
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      return { causes: thrown.diagnostics };
    }
  };
  return { ...setup, requestFor };
}

/** Renders every row as `runRows` would, and counts. It needs no key, calls no model and writes nothing. */
export async function planRows<Row extends InputRow>(options: PlanRowsOptions<Row>): Promise<PlannedRows> {
  const { requestFor, redactor } = await setUpRows(options);
  const planned: PlannedRows = { requests: 0, failed: 0, estimatedInputTokens: 0, first: null };
  for await (const row of options.rows) {
    options.signal?.throwIfAborted();
    const made = requestFor(row);
    if ("causes" in made) {
      planned.failed++;
      options.onFailure?.(row, made.causes);
      continue;
    }
    planned.requests++;
    planned.estimatedInputTokens += made.request.estimatedInputTokens ?? 0;
    planned.first ??= redactData(made.request, redactor);
  }
  return planned;
}
