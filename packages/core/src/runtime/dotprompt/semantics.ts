import { NATIVE_SEMANTICS } from "../native-semantics.ts";
import type { Semantics } from "../semantics.ts";

export const DOTPROMPT_SEMANTICS: Semantics = NATIVE_SEMANTICS;
