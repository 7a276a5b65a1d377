import type { Problem } from "@cuecard/core";
import { messageOf, quote } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import { shortened } from "../shorten.ts";
import { askedWait } from "./asked-wait.ts";
import { error } from "./catalogue.ts";
import type { Connection } from "./connect.ts";
import type { Redactor } from "./redact.ts";
import type { PartOf } from "./sdk.ts";

export interface Fault {
  problem: Problem;
  /** Whether the same request may succeed later. */
  isTransient?: boolean;
  /** Whether the cause passes with time, as a rate limit or a model's loading does. */
  needsTime?: boolean;
  /** The wait that the server asked for, in milliseconds. */
  retryAfter?: number;
}

interface Context {
  connection: Connection;
  redactor: Redactor;
}

/** The fields read from the SDK's errors, Node's, and those that a server sends as events. */
interface Thrown {
  name?: string;
  message?: unknown;
  type?: unknown;
  code?: unknown;
  error?: unknown;
  cause?: unknown;
  statusCode?: number;
  isRetryable?: boolean;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
}

const LONGEST_QUOTE = 400;
const RUN_AGAIN = "run it again; with `--out-dir`, `--resume` sends only what is left";
const CHECK_BILLING = "check the account's plan and billing";
const TOO_LONG = /context.(length|window|size)|prompt is too long|too many tokens/i;
const SPENT = /insufficient_quota|billing_error|credit balance is too low|reached your specified .{0,20}usage limits/i;
const NEEDS_RESPONSES = /(?:use|only supported in) (?:the )?(?:\/?v1\/responses|Responses API)/i;
const UNTRUSTED = /self.signed certificate|unable to (?:verify the first|get local issuer) certificate/;
const RATE_LIMIT = /rate_limit|too_many_requests|RESOURCE_EXHAUSTED/;
const SERVER_ERROR = /overloaded|rate.limit|server.error|api_error|timeout|unavailable|\b5\d\d\b/i;

/** A request that failed before its stream began. */
export function requestFault(thrown: unknown, context: Context): Fault {
  const { origin, urlSource, provider } = context.connection;
  const { statusCode, isRetryable, cause } = fieldsOf(thrown);
  if (statusCode !== undefined) {
    if (statusCode < 300) return streamFault(thrown, context);
    return withServerAdvice(statusFault(statusCode, fieldsOf(thrown), context), fieldsOf(thrown));
  }
  if (isNodeTimeout(thrown)) return stalledInNode(context.connection);
  if (!isRetryable) {
    const message = `the request could not be made: ${tidy(messageOf(thrown), context)}`;
    return { problem: error("request_refused", message, "check the prompt's messages and settings") };
  }
  const message = `cannot connect to ${origin}: ${tidy(rootCause(cause ?? thrown), context)}`;
  if (UNTRUSTED.test(message)) {
    const help = "if you trust this server or your proxy, set NODE_EXTRA_CA_CERTS to the PEM file of its authority";
    return { problem: error("provider_unreachable", message, help) };
  }
  const help = `${provider === "ollama" ? "start `ollama serve`" : "check that the server is up"}, or correct ${urlSource}`;
  return { problem: error("provider_unreachable", message, help), isTransient: true };
}

/** A stream that threw, or that carried an error. */
export function streamFault(thrown: unknown, context: Context): Fault {
  const { origin } = context.connection;
  const fields = fieldsOf(thrown);
  if (thrown instanceof Error && (fields.statusCode ?? 0) < 300) {
    if (isNodeTimeout(thrown)) return stalledInNode(context.connection);
    if (/without a finish reason/.test(thrown.message)) return endedEarly();
    const isGarbled = /^AI_(JSONParse|TypeValidation|InvalidResponseData)/.test(thrown.name);
    const message = isGarbled
      ? `the stream from ${origin} broke at an event that cannot be read: ${tidy(thrown.message, context)}`
      : `the stream from ${origin} broke before the reply was complete: ${tidy(rootCause(thrown), context)}`;
    return { problem: error("reply_incomplete", message, RUN_AGAIN) };
  }
  const event = isDict(fields.error) ? fieldsOf(fields.error) : fields;
  const said = typeof event.message === "string" ? event.message : JSON.stringify(thrown);
  const kind = `${event.type} ${event.code}`;
  const answer = `during the reply: ${tidy(said, context)}`;
  const retryAfter = askedWait(said);
  if (SPENT.test(`${kind} ${said}`)) return spent(origin, answer);
  if (RATE_LIMIT.test(kind) || /\b429\b/.test(kind)) return { ...rateLimited(origin, answer), retryAfter };
  const problem = error("provider_failed", `${origin} failed ${answer}`, RUN_AGAIN);
  return { problem, isTransient: SERVER_ERROR.test(kind), retryAfter };
}

export function stalled(timeoutMs: number, { origin }: Connection): Fault {
  const message = `the reply stalled: ${origin} was silent for ${seconds(timeoutMs)}`;
  return { problem: error("reply_stalled", message, "run it again, or give a slow model a longer `--timeout`") };
}

export function endedEarly(): Fault {
  return { problem: error("reply_incomplete", "the stream ended early, before the reply was complete", RUN_AGAIN) };
}

export function notAStream(contentType: string, { origin, urlSource }: Connection): Fault {
  const message = `${origin} answered with ${quote(contentType)} instead of a stream of events`;
  return { problem: error("reply_incomplete", message, `check that ${urlSource} is the API's address, with \`/v1\``) };
}

/** The SDK raises nothing for these, though each leaves the reply unfinished. */
export function finishFault({ unified, raw }: PartOf<"finish">["finishReason"], limit?: number): Fault | null {
  if (unified === "stop" || unified === "tool-calls") return null;
  if (unified === "length") {
    const message = `the reply was cut off by the token limit${limit === undefined ? "" : ` of ${limit}`}`;
    const help = "raise `maxOutputTokens` (`--max-output-tokens`); if the context window is full, send less";
    return { problem: error("reply_token_limit", message, help) };
  }
  if (unified === "content-filter") {
    const message = "the model refused, or the provider's content filter stopped the reply";
    return { problem: error("reply_filtered", message, "reword the prompt, or choose another model") };
  }
  if (raw === undefined) return endedEarly();
  return { problem: error("reply_incomplete", `the server ended the reply early, with ${quote(raw)}`, RUN_AGAIN) };
}

/** Spent credit shares its code with a rate limit, which passes with time. */
export function isSpentCredit({ help }: Problem): boolean {
  return help === CHECK_BILLING;
}

export function seconds(milliseconds: number): string {
  return `${Number((milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1))} s`;
}

function isNodeTimeout(thrown: unknown): boolean {
  const { code, cause } = fieldsOf(thrown);
  return /^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(String(code)) || (cause instanceof Error && isNodeTimeout(cause));
}

/** Node's `fetch` gives up after five silent minutes, however long `--timeout` is. */
function stalledInNode({ origin }: Connection): Fault {
  const message = `the reply stalled: ${origin} was silent for as long as Node waits, 300 s by default`;
  return { problem: error("reply_stalled", message, "send less text, lower `--jobs`, or choose a faster model") };
}

function statusFault(status: number, thrown: Thrown, context: Context): Fault {
  const { origin, model, provider, keySource, urlSource } = context.connection;
  const said = tidy(serverWords(thrown), context);
  const answer = `(HTTP ${status})${said && `: ${said}`}`;
  const { responseBody = "" } = thrown;

  if (status < 400) {
    const message = `${origin} answered with a redirect, which is never followed ${answer}`;
    return { problem: error("provider_address_invalid", message, `set ${urlSource} to the final address`) };
  }
  if (status === 401 || status === 403) {
    const message = `${origin} refused ${status === 401 ? "the API key" : "access"} ${answer}`;
    const help = `check that ${keySource} holds a valid key that may use ${quote(model)}`;
    return { problem: error("provider_key_invalid", message, help) };
  }
  if (status === 404) {
    const fix = provider === "ollama" ? `fetch it with \`ollama pull ${model}\`` : "check the model's name";
    const help = NEEDS_RESPONSES.test(said)
      ? responsesHelp(context.connection)
      : `${fix}, and check that ${urlSource}, if set, has its \`/v1\``;
    return { problem: error("model_not_found", `${origin} did not find the model ${quote(model)} ${answer}`, help) };
  }
  if (status === 402 || SPENT.test(responseBody)) return spent(origin, answer);
  // Anthropic's client reports an error in a stream's first event as a 500, whatever its kind.
  if (status === 429 || (status === 500 && RATE_LIMIT.test(responseBody))) return rateLimited(origin, answer);
  if (status === 503 && /\bloading\b/i.test(said)) {
    const problem = error("provider_failed", `${origin} is still loading ${answer}`, `wait, then ${RUN_AGAIN}`);
    return { problem, isTransient: true, needsTime: true };
  }
  if (status >= 500 || status === 408 || status === 409) {
    const problem = error("provider_failed", `server error at ${origin} ${answer}`, `wait, then ${RUN_AGAIN}`);
    return { problem, isTransient: true };
  }
  const help = refusalHelp(status, said, context.connection);
  return { problem: error("request_refused", `${origin} refused the request ${answer}`, help) };
}

/** `x-should-retry` beats the status, as it does in OpenAI's and Anthropic's own clients. */
function withServerAdvice(fault: Fault, { responseBody = "", responseHeaders }: Thrown): Fault {
  const advice = responseHeaders?.["x-should-retry"];
  const isTransient = advice === "true" || (advice !== "false" && fault.isTransient);
  return { ...fault, isTransient, retryAfter: askedWait(responseBody, responseHeaders) };
}

function spent(origin: string, answer: string): Fault {
  const message = `the account's credit or quota at ${origin} is spent ${answer}`;
  return { problem: error("provider_rate_limited", message, CHECK_BILLING) };
}

function rateLimited(origin: string, answer: string): Fault {
  const help = `wait or lower \`--jobs\`, then ${RUN_AGAIN}`;
  const problem = error("provider_rate_limited", `rate limited by ${origin} ${answer}`, help);
  return { problem, isTransient: true, needsTime: true };
}

function refusalHelp(status: number, said: string, connection: Connection): string {
  if (NEEDS_RESPONSES.test(said)) return responsesHelp(connection);
  if (status === 413 || TOO_LONG.test(said)) return "send less text, or choose a model with a larger context window";
  if (/not support.*tool|tool.choice/i.test(said)) return "set `enabledTools: none`, or choose a model that has tools";
  return "check the model's name, and that it takes this `temperature`, `maxOutputTokens` and `outputSchema`";
}

function responsesHelp({ provider, model, urlSource }: Connection): string {
  const fix =
    provider === "openai"
      ? `end ${urlSource} in \`/responses\``
      : `name it ${quote(`openai:${model}`)}, and set OPENAI_BASE_URL to this server's address, ending in \`/responses\``;
  return `this model needs the Responses API: ${fix}`;
}

/** For a body in a form that it does not know, the SDK gives only the status text. */
function serverWords({ message, responseBody = "" }: Thrown): string {
  const parsed = typeof message === "string" ? message : "";
  const isFromBody = parsed !== "" && responseBody.includes(JSON.stringify(parsed));
  return isFromBody || /^\s*(<|$)/.test(responseBody) ? parsed : responseBody;
}

function rootCause(thrown: unknown): string {
  const { cause, code } = fieldsOf(thrown);
  return cause instanceof Error ? rootCause(cause) : messageOf(thrown) || String(code);
}

/** Keys are hidden before the cut, which could otherwise leave half of one. */
function tidy(words: string, { connection, redactor }: Context): string {
  const line = connection.hideKey(redactor.text(words)).replace(/\s+/g, " ").trim();
  return shortened(line, LONGEST_QUOTE);
}

function fieldsOf(thrown: unknown): Thrown {
  return typeof thrown === "object" && thrown !== null ? thrown : { message: thrown };
}
