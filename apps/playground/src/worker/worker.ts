import { textToCopy } from "./copy.ts";
import { completeValues, evaluate } from "./evaluate.ts";
import type { Answers, Job, WorkerMessage } from "./protocol.ts";

const post = (message: WorkerMessage): void => postMessage(message);

// Not addEventListener: a browser may run this module again when a chunk that is loaded later imports it.
globalThis.onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    const work = await prepare(data);
    post("started");
    post({ answer: work() });
  } catch (error) {
    post({ problem: error instanceof Error ? error.message : String(error) });
  }
};

post("loaded");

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
