import { isSameFile } from "@cuecard/tools/output";
import type { Request } from "../arguments/request.ts";
import { usageError } from "../failure.ts";
import { readsOf } from "../input/contents.ts";

/** Refuses to write to a file which the prompt is made from. */
export function spareInputs(
  { template, inputs }: Request,
  outputs: readonly string[],
  harm = "-o would replace",
): void {
  const reads = readsOf(template).map(({ path }) => path);
  const input = [template.path, ...inputs, ...reads].find((path) => outputs.some((to) => isSameFile(to, path)));
  if (input !== undefined) throw usageError(`${harm} \`${input}\`, which is an input`, "name another file");
}
