// Splits Jinja and Dotprompt off the worker's first script. Core stays synchronous: see `src/worker/loaded-later.ts`.

import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const pathOf = (relative: string): string => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));

/** Core's two ways into those syntaxes, with the one function that each exports. */
const DOORS = new Map([
  [pathOf("../../packages/core/src/syntax/foreign.ts"), "foreignFrontEnd"],
  [pathOf("../../packages/core/src/compiler/foreign.ts"), "finishForeign"],
]);

export function loadLater(): Plugin {
  return {
    name: "load-later",
    load(id) {
      const name = DOORS.get(id);
      if (!name) return null;
      return `import { standIn } from ${JSON.stringify(pathOf("src/worker/loaded-later.ts"))};
        export const ${name} = standIn(async () => (await import(${JSON.stringify(`${id}?real`)})).${name});`;
    },
  };
}
