import { textToCopy } from "./copy.ts";
import { completeValues, evaluate } from "./evaluate.ts";
import { loadTheRest, withAllItNeeds } from "./loaded-later.ts";
import type { Answers, Job, WorkerMessage } from "./protocol.ts";

const post = (message: WorkerMessage): void => postMessage(message);

// Not addEventListener: a browser may run this module again when a chunk that is loaded later imports it.
globalThis.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    const answer = await withAllItNeeds(
      () => answerTo(data),
      () => post("waiting"),
    );
    post({ answer });
  } catch (error) {
    post({ problem: error instanceof Error ? error.message : String(error) });
  }
  // So that a paste need not wait. A failure shows once a job needs what is missing.
  loadTheRest().catch(() => {});
};

post("loaded");

async function answerTo(job: Job): Promise<Answers[Job["kind"]]> {
  const work = await prepare(job);
  post("started");
  return work();
}

async function prepare(job: Job): Promise<() => Answers[Job["kind"]]> {
  const count = job.session.budget === undefined ? undefined : (await import("./count-tokens.ts")).count;
  const session = { ...job.session, count };
  switch (job.kind) {
    case "evaluate":
      return () => evaluate(session);
    case "complete":
      return () => completeValues(session);
    case "copy":
      return () => textToCopy(job.what, session);
    case "request":
      return (await import("./write-request.ts")).prepareRequest(session, job.api ?? null);
    case "size": {
      const { uncutSize } = await import("./count-tokens.ts");
      return () => uncutSize(session);
    }
    case "tokens": {
      const { countTokens } = await import("./count-tokens.ts");
      return () => countTokens(session);
    }
  }
}
