// The front-matter keys that cuecard acts on.

import type { Heading } from "../compiler/compile-program.ts";
import { readDeclarations, readForeignArgument } from "../compiler/declarations.ts";
import { type Diagnostic, diagnosticAt } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { Argument } from "../program/argument.ts";
import type { Syntax } from "../program/program.ts";
import { Numeral } from "../runtime/numeral.ts";
import type { Range, Source } from "../source/source.ts";
import { isIdentifier } from "../syntax/names.ts";
import { isSyntax, SYNTAXES } from "../syntax/syntaxes.ts";
import type { Entry } from "./entry.ts";
import type { FrontMatter } from "./front-matter.ts";
import { findMisspeltKeys } from "./misspelt-keys.ts";

const MOST_SPACED_NAMES = 64;

/** All but the request, which is read once the template has its name. */
export interface FileHeading extends Omit<Heading, "request"> {
  syntax: Syntax;
  declared: Argument[];
}

export function readHeading(source: Source, frontMatter: FrontMatter, syntax: Syntax): FileHeading {
  const { entries, diagnostics } = frontMatter;
  const syntaxEntry = entries.get("syntax");
  // An agent's keys belong to that agent: what cuecard cannot read there, it passes over.
  const isAgent = syntax === "agent";
  const mistakes: Diagnostic[] = [];

  if (syntaxEntry && !isSyntax(syntaxEntry.value)) {
    const written = source.text.slice(syntaxEntry.valueRange.start, syntaxEntry.valueRange.end);
    const help = `${didYouMean(written, SYNTAXES)}the syntaxes are ${listNames(SYNTAXES)}`;
    const problem = error("front_matter_invalid", `${quote(written)} is not a syntax`, help);
    mistakes.push(diagnosticAt(problem, source, syntaxEntry.valueRange));
  }

  const tools = entries.get("enabledTools");
  if (tools && (tools.flaw === "syntax" || !isTextOrTexts(tools.value))) {
    const problem = error(
      "front_matter_invalid",
      "`enabledTools` is not a list of names",
      "write `enabledTools: [read_file]`",
    );
    mistakes.push(diagnosticAt(problem, source, tools.valueRange));
  }

  const entry = entries.get("arguments");
  const written = (isAgent && spacedNames(entry?.value, source.text)) || entry?.value;
  const declared: Argument[] = [];
  const declarations = new Map<string, Range>();
  readDeclarations(written, isAgent ? readForeignArgument : undefined).forEach((read, index) => {
    const { itemRanges, keyRange, flaw, numeralDefaults } = entry as Entry;
    const range = itemRanges[index] ?? keyRange;
    if ("name" in read) {
      declarations.set(read.name, range);
      if (!read.type && numeralDefaults?.includes(index)) read.default = Numeral.of(String(read.default));
      if (!isAgent || isAgentName(read.name)) declared.push(read);
    } else {
      const help = "put quotes around each description that holds `:` or `#`";
      const problem = flaw === "syntax" ? error("declaration_invalid", "`arguments` is not valid YAML", help) : read;
      mistakes.push(diagnosticAt(problem, source, range));
    }
  });
  for (const { argument, range } of frontMatter.declared ?? []) {
    if (declarations.has(argument.name)) continue;
    declarations.set(argument.name, range);
    declared.push(argument);
  }

  const misspelt = findMisspeltKeys(source, entries, isAgent);
  return { syntax, declared, declarations, diagnostics: [...diagnostics, ...misspelt, ...(isAgent ? [] : mistakes)] };
}

/** Claude Code takes `arguments: issue branch`. Elsewhere such words are only a hint, and the body has no `$issue`. */
function spacedNames(value: unknown, text: string): string[] | null {
  const names = typeof value === "string" ? value.trim().split(/\s+/) : [];
  const areNames = names.length <= MOST_SPACED_NAMES && names.every(isAgentName);
  return areNames && names.some((name) => text.includes(`$${name}`)) ? names : null;
}

function isAgentName(name: string): boolean {
  return isIdentifier(name.replaceAll("-", "_")) && name[0] !== "-";
}

function isTextOrTexts(value: unknown): boolean {
  return typeof value === "string" || (Array.isArray(value) && value.every((item) => typeof item === "string"));
}
