import type { Syntax } from "../program/program.ts";
import { BUILT_IN_SEMANTICS } from "./built-in-semantics.ts";
import { JINJA_SEMANTICS } from "./jinja/semantics.ts";
import type { Semantics } from "./semantics.ts";

/** For the compiler and the analyses, which meet every syntax. */
export const SEMANTICS: Readonly<Record<Syntax, Semantics>> = { ...BUILT_IN_SEMANTICS, jinja: JINJA_SEMANTICS };
