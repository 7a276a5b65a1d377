import { accessSync, constants, readFileSync } from "node:fs";
import { CuecardError, type Diagnostic, type Fix } from "@cuecard/core";
import { diagnosticAt, error, failure } from "@cuecard/core/diagnostics";
import { absolute, folderOf, type Host, isWithin, kindAt, realLocation } from "@cuecard/core/files";
import { decodeBytes, toCleanText } from "@cuecard/core/text";
import { replaceFileOf, unwritable } from "../output/write-file.ts";
import { repairBytes } from "./repair-bytes.ts";

type Repairable = Diagnostic & { file: string; fix: Fix };

/** Applies the repairs that findings carry, with one atomic write for each file. */
export class Repairer {
  readonly fixed: Diagnostic[] = [];
  /** Why a file was left as it is, by its real path. */
  readonly #refusals = new Map<string, readonly Diagnostic[]>();
  readonly #host: Host;
  readonly #writable: string[];

  /** Writing stays inside the root, and the folders outside it that the user named. */
  constructor({ host, root }: { host: Host; root: string }, named: readonly string[] = []) {
    this.#host = host;
    const outside = named
      .map((path) => absolute(host, path))
      .filter((path) => !isWithin(absolute(host, root), path) && kindAt(host, path) !== null)
      .map((path) => (kindAt(host, path) === "folder" ? path : folderOf(path)));
    this.#writable = [root, ...outside].map((path) => realLocation(host, path));
  }

  get refusals(): Diagnostic[] {
    return [...this.#refusals.values()].flat();
  }

  /** Whether any file changed. */
  repair(findings: readonly Diagnostic[]): boolean {
    const before = this.fixed.length;
    const byFile = new Map<string, Repairable[]>();
    for (const finding of findings.filter(isRepairable)) {
      const real = realLocation(this.#host, finding.file);
      if (!byFile.get(real)?.push(finding)) byFile.set(real, [finding]);
    }
    for (const [real, inFile] of byFile) {
      const { file } = inFile[0] as Repairable;
      try {
        if (!this.#refusals.has(real)) this.#repairFile(file, real, withoutOverlaps(inFile));
      } catch (thrown) {
        this.#refusals.set(real, (thrown instanceof CuecardError ? thrown : unwritable(file, thrown)).diagnostics);
      }
    }
    return this.fixed.length > before;
  }

  #repairFile(file: string, real: string, findings: readonly Repairable[]): void {
    if (!this.#writable.some((folder) => isWithin(folder, real))) {
      const help = "to repair it, name it by its real path";
      throw failure(error("file_forbidden", `${file} leads outside the root, so it was not repaired`, help), file);
    }
    // A rename would replace even a read-only file.
    accessSync(real, constants.W_OK);
    // From the disk and not the host, which may show another version than the one that would be lost.
    const saved = decodeBytes(readFileSync(real));
    if ("fault" in saved || !stillHolds(toCleanText(saved.text), findings)) {
      throw unwritable(file, "it changed while it was being checked");
    }
    const fixes = findings.map(({ fix }) => fix);
    replaceFileOf(this.#host, file, repairBytes(saved.text, saved.encoding, fixes));
    for (const finding of findings) this.fixed.push(finding);
  }
}

function isRepairable(finding: Diagnostic): finding is Repairable {
  return finding.file !== null && finding.fix !== undefined;
}

function withoutOverlaps(findings: readonly Repairable[]): Repairable[] {
  const kept: Repairable[] = [];
  for (const finding of findings.toSorted((a, b) => a.fix.start - b.fix.start)) {
    if (finding.fix.start >= (kept.at(-1)?.fix.end ?? 0)) kept.push(finding);
  }
  return kept;
}

function stillHolds(text: string, findings: readonly Repairable[]): boolean {
  const source = { file: "", text };
  return findings.every((finding) => {
    const { excerpt } = diagnosticAt(finding, source, { start: finding.start ?? 0, end: finding.end ?? 0 });
    return JSON.stringify(excerpt) === JSON.stringify(finding.excerpt);
  });
}
