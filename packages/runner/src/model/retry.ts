import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, type AttemptContext, attempt } from "./attempt.ts";
import { seconds } from "./faults.ts";
import type { CallOptions } from "./sdk.ts";

export interface RetryContext extends AttemptContext {
  /** Awaited whenever nothing is in flight: before a tool, a further step or a retry. Throws to stop. */
  atSafePoint: () => Promise<void>;
}

const ATTEMPTS = 4;
const FIRST_BACK_OFF = 500;
const LONGEST_BACK_OFF = 10_000;
/** Rate limits are mostly counted by the minute. */
const PATIENCE = 60_000;
const LONGEST_WAIT = 120_000;
const SAFE_POINT_INTERVAL = 250;

/** One model step. It is sent again only while nothing of it has been shown, so no chunk or tool is ever repeated. */
export async function attemptWithRetries(options: CallOptions, context: RetryContext): Promise<Attempt> {
  let waited = 0;
  let needsTime = false;
  for (let count = 1; ; count++) {
    context.presenter.showWaiting();
    const { received, fault } = await attempt(options, context);
    if (!fault?.isTransient || received.hasShown) return { received, fault };

    const { problem, retryAfter } = fault;
    needsTime ||= fault.needsTime === true;
    const giveUp = (reason: string): Attempt => ({
      received,
      fault: { problem: { ...problem, message: `${problem.message.replace(/\.$/, "")}; ${reason}` } },
    });
    const wait = waitAfter(count, retryAfter);
    if (wait > LONGEST_WAIT) {
      return giveUp(`it asks for a wait of ${seconds(wait)}, and the longest honoured is ${seconds(LONGEST_WAIT)}`);
    }
    if (count >= ATTEMPTS && !(needsTime && waited < PATIENCE)) {
      return giveUp(`gave up after ${count} attempts${needsTime ? ` and ${seconds(waited)}` : ""}`);
    }

    const plan = needsTime ? `in ${seconds(wait)} (trying for about a minute)` : `of ${ATTEMPTS} in ${seconds(wait)}`;
    const notice = `attempt ${count + 1} ${plan}: ${problem.message}`;
    context.presenter.showActivity("retry", context.redactor.text(notice));
    await pause(wait, context);
    waited += wait;
  }
}

function waitAfter(count: number, asked: number | undefined): number {
  // Jitter keeps parallel jobs from all coming back at the same moment.
  const backOff = Math.min(FIRST_BACK_OFF * 2 ** (count - 1), LONGEST_BACK_OFF) * (1 - Math.random() / 4);
  // A server that keeps asking for a short wait would otherwise get hundreds of requests in its minute.
  return count < ATTEMPTS ? (asked ?? backOff) : Math.max(asked ?? 0, backOff);
}

/** The whole wait is a safe point, so that Ctrl+C need not sit out two minutes. A retry library's wait cannot be one. */
async function pause(milliseconds: number, { signal, atSafePoint }: RetryContext): Promise<void> {
  const end = performance.now() + milliseconds;
  for (let left = milliseconds; left > 0; left = end - performance.now()) {
    await sleep(Math.min(left, SAFE_POINT_INTERVAL), undefined, { signal }).catch(() => signal.throwIfAborted());
    await atSafePoint();
  }
}
