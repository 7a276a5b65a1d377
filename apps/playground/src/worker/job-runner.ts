import type { Answers, Job, Reply, WorkerMessage } from "./protocol.ts";

interface Task {
  job: Job;
  onReply(reply: Reply): void;
}

/** Runs jobs in a worker of its own, one at a time. Only the newest job of each kind waits, and not for long. */
export class JobRunner {
  readonly #patienceMs: number;
  readonly #waiting = new Map<Job["kind"], Task>();
  #worker: Worker | null = null;
  #successor: Worker | null = null;
  #running: Task | null = null;
  #hasStarted = false;
  #isOverdue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** A job that has run for `patienceMs` gives way to a newer one of its kind, and gets no reply. */
  constructor(patienceMs: number) {
    this.#patienceMs = patienceMs;
  }

  run<Kind extends Job["kind"]>(job: Job & { kind: Kind }, onReply: (reply: Reply<Answers[Kind]>) => void): void {
    this.#waiting.set(job.kind, { job, onReply });
    this.#advance();
  }

  #advance(): void {
    if (this.#running) {
      if (this.#isOverdue && this.#waiting.has(this.#running.job.kind)) this.#successor ??= this.#startSuccessor();
      return;
    }
    const [next] = this.#waiting.values();
    if (!next) return;
    this.#waiting.delete(next.job.kind);
    this.#running = next;
    this.#hasStarted = false;
    this.#isOverdue = false;
    this.#worker ??= this.#listenTo(startWorker());
    this.#worker.postMessage(next.job);
  }

  /** The server may have stopped, so a slow worker is given up only once another has loaded. */
  #startSuccessor(): Worker {
    const successor = startWorker();
    successor.onerror = () => this.#dismissSuccessor();
    successor.onmessage = () => {
      discard(this.#worker);
      this.#worker = this.#listenTo(successor);
      this.#successor = null;
      this.#running = null;
      this.#advance();
    };
    return successor;
  }

  #dismissSuccessor(): void {
    discard(this.#successor);
    this.#successor = null;
  }

  #listenTo(worker: Worker): Worker {
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (data === "started") this.#startClock();
      else if (data === "waiting") this.#stopClock();
      else if (data !== "loaded") this.#finish(data);
    };
    worker.onerror = () => this.#finish({ problem: "the renderer did not load. Check the connection" });
    return worker;
  }

  #startClock(): void {
    this.#hasStarted = true;
    this.#timer = setTimeout(() => {
      this.#isOverdue = true;
      this.#advance();
    }, this.#patienceMs);
  }

  #stopClock(): void {
    this.#hasStarted = false;
    clearTimeout(this.#timer);
  }

  #finish(reply: Reply): void {
    clearTimeout(this.#timer);
    this.#dismissSuccessor();
    // A worker remembers an import that failed, so only a new one can try again.
    if ("problem" in reply && !this.#hasStarted) {
      discard(this.#worker);
      this.#worker = null;
    }
    const task = this.#running;
    this.#running = null;
    task?.onReply(reply);
    this.#advance();
  }
}

const RENDERER = new JobRunner(500);
/** Counting must never delay a render, and needs more patience, since its vocabulary is slow to load. */
const COUNTER = new JobRunner(3000);

/** Under a budget every render counts, so it goes to the one worker that holds the tokenizer. */
export function runJob<Kind extends Job["kind"]>(
  job: Job & { kind: Kind },
  onReply: (reply: Reply<Answers[Kind]>) => void,
): void {
  const counts = job.kind === "tokens" || job.kind === "size" || job.session.budget !== undefined;
  (counts ? COUNTER : RENDERER).run(job, onReply);
}

function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

function discard(worker: Worker | null): void {
  if (!worker) return;
  worker.onmessage = null;
  worker.onerror = null;
  worker.terminate();
}
