import { limitExceeded } from "../diagnostics/problem.ts";
import { exceedsBytes, skipSpaceBack } from "../source/characters.ts";
import type { Range, Source } from "../source/source.ts";
import type { FrontEnd } from "./front-end.ts";
import { frontEndOf } from "./front-ends.ts";
import { addText, readReference } from "./markers.ts";
import type { Tree } from "./tree.ts";
import { type Grammar, TreeBuilder } from "./tree-builder.ts";

/** Text to tree. It never throws: mistakes are in the tree's `errors`. */
export function parse(source: Source, body: Range, grammar: Grammar): Tree {
  return build(source, body, grammar, frontEndOf(grammar.syntax).parse);
}

/** What a reference brought in is no template: only further references count in it. */
export function parseReferenced(source: Source, body: Range, grammar: Grammar): Tree {
  return build(source, body, grammar, (builder) => addText(builder, body.start, body.end, readReference));
}

function build(source: Source, body: Range, grammar: Grammar, parser: FrontEnd["parse"]): Tree {
  const { text } = source;
  const builder = new TreeBuilder(source, body, grammar);
  const headEnd = skipSpaceBack(text, 0, body.start);
  builder.addLeaf("frontMatter", 0, headEnd);
  builder.addLeaf("trimmed", headEnd, body.start);
  if (exceedsBytes(text, grammar.limits.fileBytes)) {
    builder.report(limitExceeded("fileBytes", grammar.limits), { start: 0, end: 0 });
    builder.addLeaf("invalid", body.start, body.end);
  } else {
    parser(builder);
  }
  builder.nodes = builder.top;
  builder.addLeaf("trimmed", body.end, text.length);
  return {
    source,
    syntax: grammar.syntax,
    body,
    nodes: builder.top,
    errors: builder.errors,
    warnings: builder.warnings,
  };
}
