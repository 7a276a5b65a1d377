import type { ModelRequest } from "@cuecard/core/requests";

export interface Verdict {
  queue: "billing" | "bug";
  note?: string | null;
}

export declare const request: ModelRequest<Verdict>;
export declare const untyped: ModelRequest;

/** True only for the very same type, so `any` does not pass. */
export type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
