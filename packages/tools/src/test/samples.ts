import type { Template } from "@cuecard/core";
import { type Host, readText } from "@cuecard/core/files";
import { readCases } from "./cases.ts";
import { suitesOf } from "./suites.ts";

/** What a test case renders with, without its checks. */
export interface Sample {
  name: string;
  arguments: Record<string, unknown>;
  model?: string;
  budget?: number;
}

/** The cases of a template's test files, to try it with. Throws if one of the files is broken. */
export function samplesOf(host: Host, template: Template): Sample[] {
  return suitesOf(host, [template])
    .flatMap(({ file }) => readCases({ file, text: readText(host, file) }, () => {}))
    .map(({ name, arguments: given = {}, model, budget }) => ({ name: name.value, arguments: given, model, budget }));
}
