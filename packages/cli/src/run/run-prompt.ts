import type { Diagnostic } from "@cuecard/core";
import { consolePresenter, Interrupts, planRun, type RunOptions, run } from "@cuecard/runner";
import { fill } from "../arguments/fill.ts";
import { type Request, readRequest } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { EXIT, Exit } from "../failure.ts";
import { formatJson } from "../output/reporter.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { forCommandLine } from "../output/wording.ts";
import { type Plan, printRequests } from "./dry-run.ts";
import type { RunFlags } from "./flags.ts";
import { modelOptionsOf } from "./model-options.ts";
import { createOperator } from "./operator.ts";
import { createPresenter } from "./presenter.ts";
import { handleSignals } from "./signals.ts";

/** `cuecard run`: turns the command line into the runner's options, and its result into an exit code. */
export async function runPrompt(invocation: Invocation<RunFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  // In a conversation, piped lines are the user's further prompts.
  const request = await readRequest({ ...invocation, flags: { ...flags, stdin: flags.stdin && !flags.interactive } });
  const interrupts = new Interrupts();
  const operator = createOperator(invocation, () => interrupts.press());
  const options = { ...optionsOf(request, invocation), operator };

  if (flags.dryRun) {
    const presenter = consolePresenter({ quiet: flags.quiet, color: false });
    return printRequests(await plan(request, invocation, { ...options, presenter }), reporter);
  }
  // Only a plan finds every warning before one of them ends the run.
  const values = flags.strict ? (await plan(request, invocation, options)).values : request.values;

  if (flags.log !== undefined) spareInputs(request, [flags.log], "--log would add to");
  const presenter = createPresenter(invocation);
  const signal = handleSignals(interrupts);
  const warnings: Diagnostic[] = [];
  const onWarning = (warning: Diagnostic): void => {
    warnings.push(...reporter.unsilenced([warning]));
    if (!reporter.wantsJson) reporter.advise([warning]);
  };
  request.warnings.forEach(onWarning);
  const { replies, stopped } = await fill({ ...request, values, warnings: [] }, invocation, async (values) => ({
    ...(await run({ ...options, values, presenter, interrupts, signal, onWarning: unlessRepeated(onWarning) })),
    warnings,
  })).finally(() => operator?.close());

  const diagnostics = replies.flatMap((reply) => reply.diagnostics ?? []);
  if (reporter.wantsJson) {
    const worded = replies.map((reply) => ({
      ...reply,
      diagnostics: reply.diagnostics?.map(forCommandLine),
      warnings: reply.warnings && reporter.unsilenced(reply.warnings),
    }));
    warnings.push(...worded.flatMap((reply) => reply.warnings ?? []));
    reporter.print(formatJson({ replies: worded, stopped, warnings, diagnostics }));
  }
  if (stopped === "interrupt") throw new Exit(EXIT.interrupted);
  // A `.` is the user's own decision, made with any earlier failure in view.
  if (stopped !== "user" && replies.some(({ status }) => status === "failed")) throw new Exit(EXIT.failure);
}

async function plan(request: Request, invocation: Invocation<RunFlags>, options: RunOptions): Promise<Plan> {
  const planned = await fill(request, invocation, async (values) => {
    const warnings: Diagnostic[] = [];
    const requests = await planRun({ ...options, values, onWarning: (warning) => void warnings.push(warning) });
    return { values, requests, warnings };
  });
  // As in `render`, a style that cannot be used never fails a prompt.
  invocation.reporter.refuseIfStrict(planned.warnings.filter(({ code }) => !code.startsWith("style_")));
  return planned;
}

/** The command line has already warned of every repeated key. */
function unlessRepeated(onWarning: (warning: Diagnostic) => void): (warning: Diagnostic) => void {
  return (warning) => {
    if (warning.code !== "argument_duplicate") onWarning(warning);
  };
}

function optionsOf(request: Request, { flags }: Invocation<RunFlags>): RunOptions {
  return {
    ...modelOptionsOf(request, flags),
    prompts: request.template,
    bare: flags.bare,
    style: flags.style,
    instructions: flags.instructions,
    files: flags.files,
    passOver: flags.log === undefined ? [] : [flags.log],
    jobs: flags.jobs,
    outDir: flags.outDir,
    resume: flags.resume,
    interactive: flags.interactive,
    allowWrite: flags.allowWrite,
    allowRun: flags.allowRun,
    maxSteps: flags.maxSteps,
  };
}
