// Core's diagnostics as an editor shows them.

import { CuecardError, type Diagnostic, type Fix, type Range, type Severity } from "@cuecard/core";
import { reworded, type Wording, wordRemedy } from "@cuecard/core/diagnostics";
import { resolvePath } from "@cuecard/core/files";

/** A range of a file, by its absolute path. */
export interface FileRange extends Range {
  path: string;
}

/** `text` replaces the range. */
export interface Edit extends FileRange {
  text: string;
}

/** A problem in one file. That of a whole file stands at its start. */
export interface Finding extends FileRange {
  code: string;
  severity: Severity;
  message: string;
  help: string | null;
  related: (FileRange & { label: string })[];
  /** The tag in the template that leads to this file, if this is a partial. */
  includedAt?: FileRange;
  /** The argument that it is about, if it says. */
  argument?: string;
  /** A safe repair. */
  fix?: Fix;
  /** A guess at what was meant. */
  suggestion?: Fix;
}

const IN_THE_EDITOR: Wording = (remedy) => {
  switch (remedy.kind) {
    case "value":
      return `${wordRemedy(remedy)} in a test case`;
    case "model":
      return "give the test case a `model`";
    case "filter":
      return "the editor runs none of the app's code, so use `cuecard test --filters FILE`";
    case "publicValue":
      return "add it to `public` in cuecard.yaml";
    case "allowRead":
      return `start the server with --allow-read ${remedy.path}`;
    default:
      return undefined;
  }
};

/** The diagnostic's paths start at `root`. One that names no file is put in `fallback`. */
export function findingOf(diagnostic: Diagnostic, root: string, fallback: string): Finding {
  const { code, severity, message, help, related, via, argument, fix, suggestion } = reworded(
    diagnostic,
    IN_THE_EDITOR,
  );
  const rangeOf = ({ file, start, end }: Pick<Diagnostic, "file" | "start" | "end">): FileRange => ({
    path: file === null ? fallback : resolvePath(root, file),
    start: start ?? 0,
    end: end ?? 0,
  });
  return {
    ...rangeOf(diagnostic),
    code,
    severity,
    message,
    help,
    related: related ? [{ ...rangeOf(related), label: related.label }] : [],
    ...(via[0] && { includedAt: rangeOf(via[0]) }),
    ...(argument && { argument }),
    ...(fix && { fix }),
    ...(suggestion && { suggestion }),
  };
}

/** The editor cannot see the app's filters, so it says how to make one known. */
export function withFilterHelp(finding: Finding): Finding {
  if (finding.code !== "filter_unknown") return finding;
  const help = [finding.help ?? [], "to use one of the app's here, name it under `filters` in cuecard.yaml"];
  return { ...finding, help: help.flat().join("\n") };
}

/** What a failure holds. Anything else is thrown on. */
export function diagnosticsOf(thrown: unknown): readonly Diagnostic[] {
  if (thrown instanceof CuecardError) return thrown.diagnostics;
  throw thrown;
}

/** A partial's finding, at the tag that brings the partial in. */
export function atInclude({ path, start, end, code, severity, message, help }: Finding, tag: FileRange): Finding {
  const related = [{ path, start, end, label: "it is here" }];
  return { ...tag, code, severity, message: `in an included file: ${message}`, help, related };
}

/** In order, and each once, however many templates lead to it. */
export function distinct(findings: readonly Finding[]): Finding[] {
  const unique = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${finding.start} ${finding.code} ${finding.message}`;
    if (!unique.has(key)) unique.set(key, finding);
  }
  return [...unique.values()].sort((a, b) => a.start - b.start);
}
