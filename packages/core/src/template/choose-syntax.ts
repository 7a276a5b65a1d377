// Which syntax a file is read in. Its front matter is read here too, since each decides the other.

import { SCALARS } from "../compiler/shapes.ts";
import { diagnosticAt } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import type { Syntax } from "../program/program.ts";
import { isDict, isMissing } from "../runtime/values.ts";
import { findFences, findFencesUnderHeader } from "../source/fences.ts";
import type { Limits } from "../source/limits.ts";
import type { Source } from "../source/source.ts";
import { fencesOf } from "../syntax/body.ts";
import { findMarks, type SyntaxMark } from "../syntax/dotprompt/marks.ts";
import { isSyntax } from "../syntax/syntaxes.ts";
import { type FrontMatter, readFrontMatter } from "./front-matter.ts";
import { isInAgentFolder, syntaxFromPath } from "./naming.ts";

export interface SyntaxChoice {
  syntax: Syntax;
  /** It completes "because …". */
  reason: string;
  frontMatter: FrontMatter;
}

interface Wishes {
  syntax?: Syntax;
  defaultSyntax?: Syntax;
}

export function chooseSyntax(source: Source, wishes: Wishes, limits: Readonly<Limits>): SyntaxChoice {
  const assumed = assumeSyntax(source.file, wishes);
  // `harn` as a mere default leaves a file its front matter.
  const fences = fencesOf(source, assumed.syntax === "harn" && assumed.isDefault ? "plain" : assumed.syntax);
  const frontMatter = readFrontMatter(source, limits, fences);
  const choice = statedIn(frontMatter) ?? { syntax: assumed.syntax, reason: assumed.reason, frontMatter };
  if (choice.syntax !== "rich") return choice;
  const isOpen = wishes.syntax === undefined && !assumed.isDefault && !frontMatter.entries.has("syntax");
  return isOpen ? chooseByMarks(source, choice, limits) : warned(source, choice, markIn(frontMatter));
}

function assumeSyntax(path: string, wishes: Wishes): { syntax: Syntax; reason: string; isDefault?: true } {
  if (wishes.syntax) return { syntax: wishes.syntax, reason: "that syntax was asked for" };
  const named = syntaxFromPath(path);
  const { defaultSyntax } = wishes;
  // Both engines' files end in `.prompt` too.
  const yields = named === "rich" && (defaultSyntax === "jinja" || defaultSyntax === "dotprompt");
  if (named && !yields) {
    const reason = named === "agent" && isInAgentFolder(path) ? "it lies in an agent's folder" : "its name says so";
    return { syntax: named, reason };
  }
  const reason = defaultSyntax ? "that is the project's syntax" : "nothing names another syntax";
  return { syntax: defaultSyntax ?? "plain", reason, isDefault: true };
}

function statedIn(frontMatter: FrontMatter): SyntaxChoice | null {
  const syntax = frontMatter.entries.get("syntax")?.value;
  return isSyntax(syntax) ? { syntax, reason: "its front matter says so", frontMatter } : null;
}

/** A `.prompt` file is Dotprompt's if it has a mark of that, and none of `rich`. */
function chooseByMarks(source: Source, rich: SyntaxChoice, limits: Readonly<Limits>): SyntaxChoice {
  const { text } = source;
  const fences = text.trimStart().startsWith("#") && !findFences(text) ? findFencesUnderHeader(text) : null;
  const frontMatter = fences ? readFrontMatter(source, limits, fences) : rich.frontMatter;
  const stated = statedIn(frontMatter);
  if (stated?.syntax === "dotprompt") return stated;

  const inFrontMatter = markIn(frontMatter);
  const inBody = findMarks(text, { start: frontMatter.bodyStart, end: text.length });
  const mark = inFrontMatter ?? inBody.dotprompt ?? genkitNameIn(frontMatter);
  if (!mark) return rich;
  if (!inBody.rich) return { syntax: "dotprompt", reason: `it has ${mark.what}`, frontMatter };
  return warned(source, { ...rich, reason: `it has ${inBody.rich.what}` }, inFrontMatter);
}

function markIn({ entries }: FrontMatter): SyntaxMark | null {
  const [input, config] = [entries.get("input"), entries.get("config")];
  const details = isDict(input?.value) ? input.value : {};
  const key = ["schema", "default"].find((name) => !isMissing(details[name]));
  if (input && key) return { ...input.keyRange, what: `Dotprompt's \`input.${key}\`` };
  return config && isDict(config.value) ? { ...config.keyRange, what: "Dotprompt's `config`" } : null;
}

/** Names that only Genkit resolves: a plugin's model, or a schema that the app has registered. */
function genkitNameIn({ entries }: FrontMatter): SyntaxMark | null {
  const [model, output] = [entries.get("model"), entries.get("output")];
  if (typeof model?.value === "string" && /^(?:googleai|vertexai)\//.test(model.value))
    return { ...model.keyRange, what: "a model of Genkit's" };
  const schema = isDict(output?.value) ? output.value.schema : null;
  const isNamed = typeof schema === "string" && /^\w+$/.test(schema) && !SCALARS.includes(schema);
  return output && isNamed ? { ...output.keyRange, what: "a named output schema" } : null;
}

function warned(source: Source, choice: SyntaxChoice, mark: SyntaxMark | null): SyntaxChoice {
  if (!mark) return choice;
  const problem = warning(
    "front_matter_foreign",
    `${mark.what} is not applied: this file is \`rich\`, because ${choice.reason}`,
    "write `syntax: dotprompt`; or in `rich`, declare `arguments` and put the settings at the top level",
  );
  const diagnostics = [...choice.frontMatter.diagnostics, diagnosticAt(problem, source, mark)];
  return { ...choice, frontMatter: { ...choice.frontMatter, diagnostics } };
}
