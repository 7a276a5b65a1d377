import { plural } from "@cuecard/core/diagnostics";
import { hashOf } from "./jobs/records.ts";
import { ReplyStore } from "./jobs/reply-store.ts";
import { redactData } from "./model/redact.ts";
import type { RunOptions } from "./options.ts";
import { withDefaults } from "./presenters/defaults.ts";
import { isBlank, makePlan } from "./request/plan.ts";
import type { PlannedRequest } from "./results.ts";

/** The requests that `run` would send with these options, less any key that they hold. It calls no model and writes nothing. */
export async function planRun(options: RunOptions): Promise<PlannedRequest[]> {
  const presenter = withDefaults(options.presenter);
  const { targets, outDir, grantedTools, redactor } = await makePlan(options, presenter, options.signal);
  const resumes = options.resume === true;
  const files = targets.map(({ file }) => file);
  const store = outDir === undefined ? undefined : ReplyStore.forReading(outDir, files, resumes);
  const requests = targets.map(({ build }) => build()).filter((request) => !isBlank(request));
  const left = requests.filter(
    (request) => !resumes || store?.find(request.file, hashOf(request, grantedTools)) === undefined,
  );
  const stored = requests.length - left.length;
  if (stored > 0) presenter.showInfo(`Already stored: ${plural(stored, "file")}.`);
  return redactData(left, redactor);
}
