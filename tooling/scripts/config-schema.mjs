// The JSON Schema of cuecard.yaml, from the same description that reads the file.
import { join } from "node:path";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./workspace.mjs";

export const CONFIG_SCHEMA = join(ROOT, "packages/core/cuecard.schema.json");

/** @returns {Promise<string>} */
export async function configSchemaText() {
  /** @type {{ configSchema: () => unknown }} */
  const { configSchema } = await importSource(join(ROOT, "packages/core/src/project/config.ts"));
  return `${JSON.stringify(configSchema(), null, 2)}\n`;
}
