import type { Syntax } from "../program/program.ts";
import { NATIVE_SEMANTICS } from "../runtime/native-semantics.ts";
import { warnOfDeadLinks } from "./dead-markers.ts";
import { parseAgent } from "./flat/agent.ts";
import { parsePlain } from "./flat/plain.ts";
import { foreignFrontEnd } from "./foreign.ts";
import type { FrontEnd } from "./front-end.ts";
import { lower } from "./lower.ts";
import { parseRich } from "./rich/parser.ts";
import { TAGS } from "./rich/tags.ts";
import { tokensOfRichTag } from "./rich/tokens.ts";
import { isForeign } from "./syntaxes.ts";

const PLAIN: FrontEnd = { parse: parsePlain, lower, tokensOfTag: () => [], tags: [], semantics: NATIVE_SEMANTICS };
const RICH: FrontEnd = { ...PLAIN, parse: parseRich, tokensOfTag: tokensOfRichTag, tags: TAGS };
const AGENT: FrontEnd = {
  ...PLAIN,
  parse: (builder) => {
    parseAgent(builder);
    warnOfDeadLinks(builder);
  },
};
const OWN = { plain: PLAIN, agent: AGENT, rich: RICH, harn: RICH };

export function frontEndOf(syntax: Syntax): FrontEnd {
  return isForeign(syntax) ? foreignFrontEnd(syntax) : OWN[syntax];
}
