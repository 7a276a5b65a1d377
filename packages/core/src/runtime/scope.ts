import type { Problem } from "../diagnostics/diagnostic.ts";

/** The argument that an expression read, for spans. A local of a literal's making has none. */
export interface Origin {
  readonly argument: string | null;
  /** False if the argument was looked for in vain. */
  readonly isFound: boolean;
}

/** A name that a loop, a `with`, a `set` or the model binds. It hides the caller's value, in partials too. */
export interface Local {
  /** Each name has one slot in all the files of a program. */
  readonly slot: number;
  value: unknown;
  readonly origin: Origin;
  /** Why the value, which may well be there, cannot be printed. See `Outcome`. */
  readonly miss: (() => Problem) | null;
  /** Under `explain`: an argument that the value depends on, though it may come from a literal that the argument chose. */
  dependsOn: string | null;
}

/** The locals of one render, by slot. */
export type Scope = (Local | undefined)[];

/** `origin` is that of the expression that gave the value. */
export function localOf(slot: number, value: unknown, origin: Origin | null, miss: Local["miss"] = null): Local {
  return { slot, value, origin: { argument: origin?.argument ?? null, isFound: true }, miss, dependsOn: null };
}

/** Binds the locals, and gives what puts the outer ones back. Of two with one slot, the later wins. */
export function bind(scope: Scope, locals: readonly Local[]): () => void {
  const restore = preserve(
    scope,
    locals.map(({ slot }) => slot),
  );
  for (const local of locals) scope[local.slot] = local;
  return restore;
}

/** Gives what puts back the locals that these slots hold now. */
export function preserve(scope: Scope, slots: readonly number[]): () => void {
  const outer = slots.map((slot) => scope[slot]);
  return () => {
    slots.forEach((slot, index) => {
      scope[slot] = outer[index];
    });
  };
}
