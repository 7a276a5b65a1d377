import { JINJA_SEMANTICS } from "../../runtime/jinja/semantics.ts";
import type { FrontEnd } from "../front-end.ts";
import { lowerJinja } from "./lower.ts";
import { parseJinja } from "./parser.ts";
import { STATEMENTS } from "./statements.ts";
import { lexJinjaAgain, tokensOfJinjaTag } from "./tokens.ts";

export const JINJA: FrontEnd = {
  parse: parseJinja,
  lower: lowerJinja,
  tokensOfTag: tokensOfJinjaTag,
  lexAgain: lexJinjaAgain,
  tags: STATEMENTS,
  semantics: JINJA_SEMANTICS,
};
