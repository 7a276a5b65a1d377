import { CuecardError } from "@cuecard/core";
import { relativePath } from "@cuecard/core/files";
import { converse, type Ending } from "../conversation/converse.ts";
import { isBlank, PROJECT, type Target } from "../request/plan.ts";
import type { Reply } from "../results.ts";
import type { Job, Lane, RunContext } from "./context.ts";
import { showFailure } from "./failures.ts";
import { hashOf } from "./records.ts";
import { takeTurn } from "./take-turn.ts";

/** Takes files from their request to their stored reply. */
export class FileRunner {
  readonly #context: RunContext;
  #converses: boolean;

  constructor(context: RunContext) {
    this.#context = context;
    this.#converses = context.options.interactive === true;
  }

  /** Null for a blank prompt. A file's own failure is part of its reply, and is not thrown. */
  async run({ file, build }: Target, position: number, lane: Lane): Promise<Reply | null> {
    const { options, plan, store, stopping } = this.#context;
    let reply: Reply = { file, status: "stopped", text: "" };
    try {
      await stopping.atSafePoint();
      const request = build();
      // A conversation about the project can start with the user's own line.
      if (isBlank(request) && !(this.#converses && file === PROJECT)) return null;
      const hash = store ? hashOf(request, plan.grantedTools) : null;
      const stored = options.resume && hash ? store?.find(file, hash) : undefined;
      if (stored !== undefined) return { file, status: "skipped", text: stored, path: store?.pathOf(file) };

      const tools = plan.makeTools(lane.presenter, lane.operator);
      const job: Job = { ...this.#context, ...lane, request, position, tools };
      const { next, last, whole } = await this.#answer(job);
      if (next === "stop") stopping.stop();
      if (last === null) return null;
      reply = { ...reply, text: whole ?? last.reply, summary: last.summary };
      if (next === "stop") return reply;

      // An earlier whole reply is worth keeping, but it is not what the user last asked for.
      const path = whole === null ? undefined : store?.save(file, last.failure ? null : hash, whole);
      if (path) {
        reply.path = path;
        lane.presenter.showActivity("saved", relativePath(plan.workingFolder, path), "good");
      }
      if (!last.failure) return { ...reply, status: "done" };
      if (last.reply !== whole) this.#keepPartial(job, last.reply);
      return { ...reply, status: "failed", diagnostics: last.failure.diagnostics };
    } catch (thrown) {
      if (stopping.explains(thrown)) return reply;
      if (!(thrown instanceof CuecardError)) throw thrown;
      showFailure({ ...this.#context, ...lane }, thrown, file === PROJECT ? undefined : file);
      return { ...reply, status: "failed", diagnostics: thrown.diagnostics };
    }
  }

  async #answer(job: Job): Promise<Ending> {
    const { file, messages } = job.request;
    if (this.#converses && job.operator) {
      const ending = await converse(job, job.operator);
      this.#converses = ending.next === "next file";
      return ending;
    }
    const last = await takeTurn(job, messages);
    if (last.failure) showFailure(job, last.failure, file === PROJECT ? undefined : file);
    return { next: "next file", last, whole: last.failure ? null : last.reply };
  }

  #keepPartial(job: Job, text: string): void {
    if (!job.store || text === "") return;
    try {
      const path = job.store.savePartial(job.request.file, text);
      job.presenter.showInfo(`What had been received is in ${relativePath(job.plan.workingFolder, path)}`);
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      showFailure(job, thrown);
    }
  }
}
