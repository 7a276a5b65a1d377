import { setImmediate } from "node:timers/promises";
import type { Reply } from "../results.ts";
import type { Lane, RunContext } from "./context.ts";
import { LastingFailures } from "./failures.ts";
import { FileRunner } from "./file-runner.ts";
import { directLanes, parallelLanes } from "./lanes.ts";

/** Runs every file, `jobs` at once, and closes with a summary. The replies are in the order of the files. */
export async function runFiles(context: RunContext, main: Lane): Promise<Reply[]> {
  const { options, plan, stopping, tally } = context;
  const jobs = options.interactive ? 1 : Math.min(options.jobs ?? 1, plan.targets.length);
  const openLane = jobs > 1 ? parallelLanes(main, context) : directLanes(main);
  const runner = new FileRunner(context);
  const lasting = new LastingFailures();
  const outcomes = plan.targets.map(({ file }): Reply | null => ({ file, status: "stopped", text: "" }));
  const queue = plan.targets.entries();
  const closings: Promise<void>[] = [];
  const faults: unknown[] = [];
  const noteFault = (thrown: unknown): void => void faults.push(thrown);
  let givenUpFor: string | null = null;

  async function work(): Promise<void> {
    for (const [index, target] of queue) {
      givenUpFor ??= lasting.verdict;
      if (givenUpFor || faults.length > 0 || stopping.isOver) return;
      const lane = openLane();
      try {
        const reply = await runner.run(target, index + 1, lane);
        outcomes[index] = reply;
        tally.finish(reply);
        if (reply) lasting.note(reply);
        // A long stretch of stored replies waits for nothing, and would keep signal handlers from running.
        if (reply?.status === "skipped") await setImmediate();
      } finally {
        // Not awaited: the next file starts even while a question holds the screen.
        closings.push(lane.close().catch(noteFault));
      }
    }
  }

  await Promise.all(Array.from({ length: jobs }, () => work().catch(noteFault)));
  await Promise.all(closings);
  if (faults.length > 0) throw faults[0];
  const replies = outcomes.filter((reply) => reply !== null);
  if (givenUpFor) main.presenter.showError(`${givenUpFor}, so no more were sent`);
  if (!stopping.signal.aborted) showSummary(context, main, replies);
  return replies;
}

function showSummary({ options, plan, store, tally }: RunContext, { presenter }: Lane, replies: Reply[]): void {
  if (plan.targets.length === 1) {
    const [reply] = replies;
    if (!reply && !options.interactive) presenter.showInfo("The prompt is blank, so nothing was sent.");
    if (reply?.status === "skipped") presenter.showInfo(`The reply is already stored: ${reply.path}`);
    return;
  }
  const { counts, failures } = tally.close(replies);
  presenter.showInfo(counts);
  if (failures) presenter.showError(failures);
  if (store && replies.some(({ status }) => status === "failed" || status === "stopped")) {
    presenter.showInfo("Run it again with --resume to send only what is left.");
  }
}
