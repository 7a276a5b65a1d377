import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import { Stopping } from "../jobs/stopping.ts";
import { connect } from "../model/connect.ts";
import { withDefaults } from "../presenters/defaults.ts";
import { setUpRows } from "./requests.ts";
import { ResultFile } from "./result-file.ts";
import { RowRunner } from "./row-runner.ts";
import type { InputRow, RowTotals, RunRowsOptions } from "./types.ts";

/**
 * Sends a prompt's bare request for each row, and writes the results in row order. A row's own failure is part of its
 * result. It rejects if it cannot start, read the rows or store a result, once the rows in flight have ended.
 */
export async function runRows<Row extends InputRow>(options: RunRowsOptions<Row>): Promise<RowTotals> {
  options.signal?.throwIfAborted();
  const setup = await setUpRows(options);
  const { environment, config, workingFolder } = setup.surroundings;
  const connection = await connect(setup.model, { environment, providers: config.providers });
  const stopping = new Stopping(options, withDefaults());

  return ResultFile.whileWriting(resolve(workingFolder, options.output), async (file) => {
    const runner = new RowRunner({ options, setup, connection, stopping, file });
    const isWhole = await sendAll(options, runner, stopping);
    options.signal?.throwIfAborted();
    const stopped = stopping.reason ?? (isWhole ? null : "failures");
    // There may have been no rows.
    if (stopped === null) file.dropEarlierResults();
    return { ...runner.totals, stopped };
  });
}

/** Gives whether every row was begun. */
async function sendAll<Row extends InputRow>(
  { rows, jobs = 1 }: RunRowsOptions<Row>,
  runner: RowRunner<Row>,
  stopping: Stopping,
): Promise<boolean> {
  const slots = new Semaphore(jobs);
  const faults: unknown[] = [];
  const noteFault = (thrown: unknown): void => void (stopping.explains(thrown) || faults.push(thrown));
  let isWhole = true;
  try {
    for await (const row of rows) {
      // Stored and bad rows wait for nothing, and would keep signal handlers from running.
      await setImmediate();
      await slots.waitForUnlock();
      await stopping.atSafePoint();
      isWhole = faults.length === 0 && runner.lasting.verdict === null;
      if (!isWhole) break;
      const [, release] = await slots.acquire();
      runner.run(row).catch(noteFault).finally(release);
    }
  } catch (thrown) {
    noteFault(thrown);
  }
  await slots.acquire(jobs);
  if (faults.length > 0) throw faults[0];
  return isWhole;
}
