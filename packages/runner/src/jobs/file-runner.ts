import { CuecardError } from "@cuecard/core";
import { relativePath } from "@cuecard/core/files";
import { converse, type Ending } from "../conversation/converse.ts";
import type { TurnOutcome } from "../model/turn.ts";
import { isBlank, type Target } from "../request/plan.ts";
import { PROJECT } from "../request/requests.ts";
import { withoutConversation } from "../request/system.ts";
import type { Reply } from "../results.ts";
import type { Job, Lane, RunContext } from "./context.ts";
import { showFailure } from "./failures.ts";
import { OwnEdits } from "./own-edits.ts";
import type { Saved } from "./reply-store.ts";
import { takeTurn } from "./take-turn.ts";

/** Takes files from their request to their stored reply. */
export class FileRunner {
  readonly #context: RunContext;
  readonly #edits: OwnEdits | undefined;
  #converses: boolean;

  constructor(context: RunContext) {
    this.#context = context;
    const { options, plan, store } = context;
    this.#edits = store && new OwnEdits(plan, store, options.resume === true);
    this.#converses = options.interactive === true;
  }

  /** Null for a blank prompt. A file's own failure is part of its reply, and is not thrown. */
  async run(target: Target, position: number, lane: Lane): Promise<Reply | null> {
    const { options, plan, store, stopping } = this.#context;
    const { file } = target;
    let reply: Reply = { file, status: "stopped", text: "" };
    try {
      await stopping.atSafePoint();
      const { request: planned, watched } = this.#edits?.watch(target) ?? { request: target.build() };
      // A conversation about the project can start with the user's own line.
      if (isBlank(planned) && !(this.#converses && file === PROJECT)) return null;
      const stored = options.resume && watched ? store?.find(file, watched.hash) : undefined;
      if (watched && stored !== undefined) {
        watched.isStored = true;
        return { file, status: "skipped", text: stored, path: store?.pathOf(file) };
      }

      // The record keeps to the planned request, so that the same command resumes wherever `>>` was typed.
      const request = options.interactive && !this.#converses ? withoutConversation(planned) : planned;
      const tools = plan.makeTools(lane.presenter, lane.operator, this.#edits?.during.bind(this.#edits));
      const job: Job = { ...this.#context, ...lane, request, position, tools };
      const { next, last, whole } = await this.#answer(job);
      if (next === "stop") stopping.stop();
      if (last === null) return null;
      reply = { ...reply, text: whole ?? last.reply, summary: last.summary };
      if (last.output !== undefined) reply.output = last.output;
      if (last.calls.length > 0) reply.calls = last.calls;
      if (last.warnings.length > 0) reply.warnings = last.warnings;
      if (next === "stop") return reply;

      // An earlier whole reply is worth keeping, but it is not what the user last asked for.
      if (store && watched && whole !== null) {
        const saved = store.save(file, last.failure ? null : watched.hash, whole);
        watched.isStored = !last.failure;
        reply.path = saved.path;
        showSaved(job, saved);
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
    return { next: "next file", last, whole: last.failure ? null : wholeOf(last) };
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

/** A call that is only reported is the model's answer, so it is kept as a line of JSON. */
function wholeOf({ reply, calls }: TurnOutcome): string {
  return [reply, ...calls.map((call) => JSON.stringify(call))].filter((text) => text !== "").join("\n");
}

function showSaved({ presenter, plan }: Job, { path, editedPath }: Saved): void {
  presenter.showActivity("saved", relativePath(plan.workingFolder, path), "good");
  if (editedPath)
    presenter.showInfo(`Your edit of the earlier reply is in ${relativePath(plan.workingFolder, editedPath)}`);
}
