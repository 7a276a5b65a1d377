import type { Diagnostic } from "@cuecard/core";
import { plural } from "@cuecard/core/diagnostics";
import { showControls } from "@cuecard/core/text";
import type { PlannedRequest } from "@cuecard/runner";
import type { Pair } from "../arguments/words.ts";
import { formatBranches } from "../explain/branches.ts";
import { type Look, visible } from "../explain/look.ts";
import { formatJson, type Reporter } from "../output/reporter.ts";
import { formatTable } from "../output/table.ts";

const LONGEST_IN_BODY = 80;

export interface Plan {
  values: Pair[];
  requests: PlannedRequest[];
  warnings: readonly Diagnostic[];
}

/** `--dry-run`. The JSON is exact; the readable form makes control characters visible. */
export function printRequests({ requests, warnings }: Plan, reporter: Reporter): void {
  if (reporter.wantsJson) {
    reporter.print(formatJson({ requests, warnings }));
    return;
  }
  reporter.advise(warnings);
  for (const [index, request] of requests.entries()) {
    if (index > 0) reporter.print("\n");
    printRequest(request, `Request ${index + 1} of ${requests.length}`, reporter);
  }
  reporter.note(`${plural(requests.length, "request")} planned, and none sent`);
}

export function printRequest(request: PlannedRequest, title: string, reporter: Reporter): void {
  const paint = reporter.paintFor(process.stdout);
  const look: Look = { width: Infinity, hasColour: false, paint, tintOf: () => [], fileName: visible };
  reporter.print(`${paint("strong", title)}\n${formatRequest(request, look)}`);
}

/** The messages are shown above the body, and a file's base64 would fill the screen. */
function withoutLongData(_: string, value: unknown): unknown {
  return typeof value === "string" && value.length > LONGEST_IN_BODY ? `${value.slice(0, LONGEST_IN_BODY)}…` : value;
}

function formatRequest(request: PlannedRequest, look: Look): string {
  const { paint } = look;
  const settings = Object.entries({
    file: request.file === "." ? null : request.file,
    model: request.model,
    temperature: request.temperature,
    maxOutputTokens: request.maxOutputTokens,
    outputSchema: request.outputSchema ? JSON.stringify(request.outputSchema) : null,
    tools: request.tools.map(({ name }) => name).join(", ") || "none",
    "input tokens": `about ${request.estimatedInputTokens?.toLocaleString("en")}`,
  }).flatMap(([name, value]) => (value === null ? [] : [[`  ${name}`, String(value)]]));
  const messages = request.messages.map(
    ({ role, content }) => `${paint("gutter", `── ${role} ──`)}\n${showControls(content).replace(/\n$/, "")}`,
  );
  if (request.body) {
    const body = JSON.stringify(request.body, withoutLongData, 2);
    messages.push(`${paint("gutter", "── as it is sent ──")}\n${showControls(body)}`);
  }
  const branches = formatBranches(request.decisions, look).join("\n");
  return [formatTable(settings, paint).join("\n"), ...messages, branches].filter(Boolean).join("\n\n");
}
