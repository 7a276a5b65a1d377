import { isSameFile } from "@cuecard/tools/output";
import type { Request } from "../arguments/request.ts";
import { usageError } from "../failure.ts";
import { readsOf } from "../input/contents.ts";

/** Refuses an `-o` that would replace a file which the prompt is made from. */
export function spareInputs({ template, inputs }: Request, outputs: readonly string[]): void {
  const reads = readsOf(template).map(({ path }) => path);
  const input = [template.path, ...inputs, ...reads].find((path) => outputs.some((to) => isSameFile(to, path)));
  if (input !== undefined) throw usageError(`-o would replace \`${input}\`, which is an input`, "name another file");
}
