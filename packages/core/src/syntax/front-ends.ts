import type { Syntax } from "../program/program.ts";
import { warnOfDeadLinks } from "./dead-markers.ts";
import { DOTPROMPT } from "./dotprompt/parser.ts";
import { parseAgent } from "./flat/agent.ts";
import { parsePlain } from "./flat/plain.ts";
import type { FrontEnd } from "./front-end.ts";
import { lowerJinja } from "./jinja/lower.ts";
import { parseJinja } from "./jinja/parser.ts";
import { STATEMENTS } from "./jinja/statements.ts";
import { tokensOfJinjaTag } from "./jinja/tokens.ts";
import { lower } from "./lower.ts";
import { parseRich } from "./rich/parser.ts";
import { TAGS } from "./rich/tags.ts";
import { tokensOfRichTag } from "./rich/tokens.ts";

const PLAIN: FrontEnd = { parse: parsePlain, lower, tokensOfTag: () => [], tags: [] };
const RICH: FrontEnd = { parse: parseRich, lower, tokensOfTag: tokensOfRichTag, tags: TAGS };

export const FRONT_ENDS: Readonly<Record<Syntax, FrontEnd>> = {
  plain: PLAIN,
  agent: {
    ...PLAIN,
    parse: (builder) => {
      parseAgent(builder);
      warnOfDeadLinks(builder);
    },
  },
  rich: RICH,
  harn: RICH,

  dotprompt: DOTPROMPT,

  jinja: { parse: parseJinja, lower: lowerJinja, tokensOfTag: tokensOfJinjaTag, tags: STATEMENTS },
};
