import { pathToFileURL } from "node:url";
import type { CuecardError, CustomFilter } from "@cuecard/core";
import { failure, messageOf } from "@cuecard/core/diagnostics";
import { kindAt } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { isDict, withPlainNumbers } from "@cuecard/core/values";
import { error } from "../catalogue.ts";
import { hasCode } from "../failure.ts";

const EXAMPLE = "name a module such as `export const shout = (text) => text.toUpperCase();`";
const NO_TYPESCRIPT = "this Node does not run TypeScript: name a JavaScript file, or set NODE_OPTIONS=--import=tsx";

/** Runs the module of `--filters`. Only that flag leads here: nothing in a project can name code to run. */
export async function importFilters(path: string): Promise<Record<string, CustomFilter>> {
  const unusable = (why: string, help: string | null): CuecardError =>
    failure(error("filters_unusable", `cannot take filters from \`${path}\`: ${why}`, help), path);
  if (kindAt(nodeHost, path) !== "file") throw unusable("there is no such file", EXAMPLE);

  const { default: whole, ...named } = await import(pathToFileURL(path).href).catch((thrown: unknown) => {
    throw unusable(messageOf(thrown), hasCode(thrown, "ERR_UNKNOWN_FILE_EXTENSION") ? NO_TYPESCRIPT : null);
  });
  // CommonJS's `module.exports` arrives as the default export.
  const exported = Object.entries({ ...(isDict(whole) ? whole : {}), ...named });
  const filters = exported.filter((entry): entry is [string, CustomFilter] => typeof entry[1] === "function");
  if (filters.length === 0) throw unusable("it exports no function by name", EXAMPLE);
  return Object.fromEntries(filters.map(([name, filter]) => [name, withPlainNumbers(filter)]));
}
