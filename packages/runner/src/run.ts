import { error, failure } from "@cuecard/core/diagnostics";
import { ReplyStore } from "./jobs/reply-store.ts";
import { runFiles } from "./jobs/run-files.ts";
import { Stopping } from "./jobs/stopping.ts";
import { Tally } from "./jobs/tally.ts";
import { connect } from "./model/connect.ts";
import { factsOf } from "./model/facts.ts";
import type { RunOptions } from "./options.ts";
import { withDefaults } from "./presenters/defaults.ts";
import type { FullPresenter } from "./presenters/presenter.ts";
import { makePlan } from "./request/plan.ts";
import { sharedSystemText } from "./request/shared-text.ts";
import type { Reply, RunResult } from "./results.ts";

/**
 * Sends a prompt to a model: once, for each file, or as a conversation. It rejects with a `CuecardError` only before
 * the first request. After that, a failure is part of its file's reply.
 */
export async function run(options: RunOptions): Promise<RunResult> {
  if (options.interactive && !options.operator) {
    throw failure(error("option_invalid", "a conversation has nobody to read from", "pass an `operator`"));
  }
  const presenter = withDefaults(options.presenter);
  const stopping = new Stopping(options, presenter);
  const stopListening = stopping.interrupts.onPress(presenter.showInterruptNotice);
  try {
    const replies = await planAndSend(options, presenter, stopping);
    options.signal?.throwIfAborted();
    return { replies, stopped: stopping.reason };
  } catch (thrown) {
    if (stopping.interrupts.signal.aborted) return { replies: [], stopped: "interrupt" };
    throw thrown;
  } finally {
    stopListening();
  }
}

async function planAndSend(options: RunOptions, presenter: FullPresenter, stopping: Stopping): Promise<Reply[]> {
  const plan = await makePlan(options, presenter, stopping.signal);
  const { model, config, environment, outDir, root, targets } = plan;
  const connection = await connect(model, { environment, providers: config.providers }, () =>
    sharedSystemText(targets),
  );
  const send = (store?: ReplyStore): Promise<Reply[]> => {
    const tally = new Tally(model, targets.length);
    presenter.bindStatus(() => tally.status());
    if (options.interactive) {
      presenter.showSessionStart(new Date().toISOString());
      presenter.showWelcome({ model, root, template: plan.title, tools: plan.tools.map(({ name }) => name) });
      presenter.showInfo("After a reply, type a prompt, > for the next file, . to stop, or /help.");
    }
    const context = { options, plan, connection, facts: factsOf(model, config.models), store, stopping, tally };
    return runFiles(context, { presenter, operator: options.operator });
  };
  const files = targets.map(({ file }) => file);
  return outDir === undefined ? send() : ReplyStore.whileWriting(outDir, files, options.resume === true, send);
}
