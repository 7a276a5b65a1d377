import type { Syntax } from "../program/program.ts";
import { DOTPROMPT_SEMANTICS } from "./dotprompt/semantics.ts";
import { NATIVE_SEMANTICS } from "./native-semantics.ts";
import type { Semantics } from "./semantics.ts";

/** What every bundle of the runtime holds. Python's values take much code, so Jinja's semantics are handed in. */
export const BUILT_IN_SEMANTICS: Readonly<Record<Exclude<Syntax, "jinja">, Semantics>> = {
  plain: NATIVE_SEMANTICS,
  agent: NATIVE_SEMANTICS,
  rich: NATIVE_SEMANTICS,
  harn: NATIVE_SEMANTICS,
  dotprompt: DOTPROMPT_SEMANTICS,
};
