// What the page and the worker say to each other. Every answer is bounded, except the texts that are there to be copied.

import type { Decision, Diagnostic, Location, Range, Role, Span, Syntax } from "@cuecard/core";
import type { TokenShares } from "@cuecard/tools/tokens";
import type { Offer } from "../assist/offers.ts";
import type { ReadArgument } from "../assist/stand-ins.ts";
import type { Api } from "../session/apis.ts";
import type { Session } from "../session/session.ts";

/** The name of the Arguments box in diagnostics. No partial can take it. */
export const VALUES_PATH = "<arguments>";

/** What the span of a style's system text gives as its file. There is no source to go to. */
export const STYLE_PATH = "<output style>";

/** As much of a render as the page draws. */
export interface View {
  text: string;
  /** The length of the whole text. */
  length: number;
  /** They cover the text from its start, and stop early when there are too many. */
  spans: Span[];
  tracedLength: number;
  messages: (Range & { role: Role })[];
  messageCount: number;
  /** Where the first part that depends on a value starts, if there is one. */
  prefixEnd: number | null;
  decisions: Decision[];
  decisionCount: number;
}

/** What a budget cut at one tag. */
export interface Cut {
  /** Such as "3 turns of `docs`". */
  what: string;
  place: Location;
}

export interface TokenCount extends TokenShares {
  /** Null for a render that was too large to trace. */
  prefix: { sentence: string; endsAt: Location | null } | null;
}

/** The outcome for one model. */
export interface Rendering {
  model: string;
  /** Null when the render failed. */
  view: View | null;
  cuts: Cut[];
  diagnostics: Diagnostic[];
}

export interface Evaluation {
  /** The main file's name in spans and diagnostics. */
  path: string;
  /** The syntax that the front matter names, which beats the picker. */
  declaredSyntax: Syntax | null;
  /** Why a file is read in its syntax, if it chose that itself. It completes "because …". */
  syntaxReason: string | null;
  argumentNames: string[];
  /** Whether a budget could cut anything. */
  hasPriorities: boolean;
  /** Each argument, with how it is read. */
  fields: ReadArgument[];
  missing: ReadArgument[];
  offers: Offer[];
  /** The names that the Arguments box gives, used or not. */
  valueNames: string[];
  /** What `cuecard check` would add to the diagnostics of the renders. */
  findings: Diagnostic[];
  renderings: Rendering[];
}

export interface WrittenRequest {
  api: Api;
  /** The model that it is written for, if the chosen one is none of this API's. */
  standIn: string | null;
  /** The SDK's parameter as JSON, and the TypeScript that sends it. Null if there is an error. */
  written: { body: string; code: string } | null;
  diagnostics: Diagnostic[];
}

export type Copyable = "text" | "messages" | "command" | "code";

export interface Answers {
  evaluate: Evaluation;
  /** One for each model; null where the render failed. */
  tokens: (TokenCount | null)[];
  /** The least budget that cuts nothing; null where the render failed. */
  size: number | null;
  request: WrittenRequest;
  copy: string;
  /** The arguments' text, with stand-ins for what is missing. */
  complete: string;
}

export type Job = { session: Session } & (
  | { kind: Exclude<keyof Answers, "copy">; api?: Api }
  | { kind: "copy"; what: Copyable }
);

export type Reply<Answer = Answers[Job["kind"]]> = { answer: Answer } | { problem: string };

/**
 * `loaded` comes once. `started` says that a job has begun, and `waiting` that it must load more after all, so that a slow
 * network is not taken for a stuck job.
 */
export type WorkerMessage = Reply | "loaded" | "started" | "waiting";
