import type { FullPresenter } from "../presenters/presenter.ts";
import type { Body } from "./body.ts";
import type { Connection } from "./connect.ts";
import { endedEarly, type Fault, finishFault, notAStream, requestFault, stalled, streamFault } from "./faults.ts";
import { Received } from "./received.ts";
import type { Redactor } from "./redact.ts";
import type { CallOptions, PartOf, StreamResult } from "./sdk.ts";

export interface AttemptContext {
  connection: Connection;
  presenter: FullPresenter;
  redactor: Redactor;
  timeoutMs: number;
  signal: AbortSignal;
  /** Sent in place of the messages and settings. The turn is then one step, whose calls are only reported. */
  body?: Body | undefined;
}

export interface Attempt {
  received: Received;
  fault: Fault | null;
}

// Node fires a longer timer at once.
const LONGEST_TIMER = 2 ** 31 - 1;
const reportedAsIgnored = new WeakMap<Connection, Set<string>>();

/** Sends one request and reads its stream. The silence timer lives only here, so tools and approvals never count. */
export async function attempt(options: CallOptions, context: AttemptContext): Promise<Attempt> {
  const { connection, signal, timeoutMs } = context;
  signal.throwIfAborted();
  const received = new Received(context.presenter, context.redactor);
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const silence = setTimeout(abort, Math.min(timeoutMs, LONGEST_TIMER));
  signal.addEventListener("abort", abort);
  try {
    // Raw chunks include a provider's pings, which are all that a model sends while it thinks in private.
    const sent = connection.send({ ...options, abortSignal: controller.signal, includeRawChunks: true });
    const fault = await sent.then(
      (response) => readStream(response, received, silence, options, context),
      (thrown) => requestFault(thrown, context),
    );
    received.close();
    signal.throwIfAborted();
    return { received, fault: fault && controller.signal.aborted ? stalled(timeoutMs, connection) : fault };
  } catch (thrown) {
    abort();
    throw thrown;
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", abort);
  }
}

async function readStream(
  { stream, response }: StreamResult,
  received: Received,
  silence: NodeJS.Timeout,
  options: CallOptions,
  context: AttemptContext,
): Promise<Fault | null> {
  const reader = stream.getReader();
  let fault: Fault | null = null;
  for (;;) {
    const next = await reader.read().catch((thrown: unknown) => {
      fault ??= streamFault(thrown, context);
    });
    if (!next || next.done) break;
    const part = next.value;
    silence.refresh();
    if (part.type === "raw") received.hasBegun = true;
    else if (part.type === "error") fault ??= streamFault(part.error, context);
    else if (part.type === "stream-start") reportIgnored(part.warnings, options, context);
    else received.add(part);
  }
  const contentType = response?.headers?.["content-type"] ?? "text/event-stream";
  if (!received.hasBegun && !contentType.includes("event-stream")) return notAStream(contentType, context.connection);
  return fault ?? (received.finishReason ? finishFault(received.finishReason, options.maxOutputTokens) : endedEarly());
}

/** Says once for each connection that the client dropped or changed a setting of the user's, or capped the reply. */
function reportIgnored(
  warnings: PartOf<"stream-start">["warnings"],
  options: CallOptions,
  { connection, presenter, body }: AttemptContext,
): void {
  // The warnings are about the client's own body, which is then not sent.
  if (body) return;
  for (const warning of warnings) {
    if (warning.type === "other") continue;
    const isSet = options[warning.feature as keyof CallOptions] !== undefined;
    if (!isSet && warning.feature !== "maxOutputTokens") continue;
    const reported = reportedAsIgnored.get(connection) ?? new Set();
    if (reported.has(warning.feature)) continue;
    reportedAsIgnored.set(connection, reported.add(warning.feature));
    presenter.showActivity("model", warning.details ?? `${connection.id} does not take ${warning.feature}`);
  }
}
