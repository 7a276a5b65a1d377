import { listNames, plural } from "@cuecard/core/diagnostics";
import { tokensOf } from "../model/usage.ts";
import type { Cost, Status, TurnSummary } from "../presenters/presenter.ts";
import { formatCost, formatCount } from "../presenters/words.ts";
import type { Reply } from "../results.ts";

/** What a run has done and spent so far. */
export class Tally {
  /** The conversation's name, once it has one. */
  session: string | null = null;
  contextShare: number | null = null;
  readonly #model: string;
  readonly #total: number;
  #done = 0;
  #failed = 0;
  #tokens = 0;
  #cost: Cost | null = null;
  #isPriced = true;

  constructor(model: string, total: number) {
    this.#model = model;
    this.#total = total;
  }

  spend({ usage, cost, steps, contextShare }: TurnSummary): void {
    if (usage === null && steps === 0) return;
    this.#tokens += usage ? tokensOf(usage) : 0;
    this.contextShare = contextShare;
    this.#isPriced &&= cost !== null;
    this.#cost = cost && this.#isPriced ? { ...cost, dollars: cost.dollars + (this.#cost?.dollars ?? 0) } : null;
  }

  /** A file with a blank prompt has no reply. */
  finish(reply: Reply | null): void {
    if (reply?.status === "failed") this.#failed++;
    else if (reply?.status !== "stopped") this.#done++;
  }

  status(): Status {
    return {
      model: this.#model,
      session: this.session,
      contextShare: this.contextShare,
      totalTokens: this.#tokens,
      cost: this.#cost,
      progress: this.#total > 1 ? { done: this.#done, failed: this.#failed, total: this.#total } : null,
    };
  }

  /** The closing lines of a run over several files. */
  close(replies: readonly Reply[]): { counts: string; failures: string | null } {
    const filesThatAre = (status: Reply["status"]): string[] =>
      replies.filter((reply) => reply.status === status).map(({ file }) => file);
    const failed = filesThatAre("failed");
    const counts = Object.entries({
      done: filesThatAre("done").length,
      "already stored": filesThatAre("skipped").length,
      "with a blank prompt": this.#total - replies.length,
      failed: failed.length,
      "not finished": filesThatAre("stopped").length,
    }).flatMap(([label, count]) => (count > 0 ? `${count} ${label}` : []));
    const tokens = this.#tokens > 0 ? `; ${formatCount(this.#tokens)} tokens` : "";
    const cost = this.#cost ? `; ${formatCost(this.#cost)} (${this.#cost.source})` : "";
    return {
      counts: `${plural(this.#total, "file")}: ${counts.join(", ")}${tokens}${cost}`,
      failures: failed.length > 0 ? `failed: ${listNames(failed)}` : null,
    };
  }
}
