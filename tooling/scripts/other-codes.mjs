// Core reads `rules`, which may name a warning of any package, and core imports none of them. So it is given their codes.
import { join } from "node:path";
import { cataloguesByPackage } from "./diagnostics-page.mjs";
import { ROOT } from "./workspace.mjs";

export const OTHER_CODES = join(ROOT, "packages/core/src/project/other-codes.ts");

/** @returns {Promise<string>} */
export async function otherCodesText() {
  const others = [...(await cataloguesByPackage())].filter(([name]) => name !== "core");
  const entries = others.flatMap(([, catalogue]) => Object.entries(catalogue));
  /** @param {string} wanted */
  const listOf = (wanted) => {
    const codes = new Set(entries.filter(([, { severity }]) => severity === wanted).map(([code]) => `  "${code}",\n`));
    return `readonly string[] = [\n${[...codes].sort().join("")}];`;
  };
  return `// Generated from the other packages' catalogue.ts by \`npm run docs\`, so that \`rules\` can tell a code from a slip.

export const OTHER_WARNINGS: ${listOf("warning")}

export const OTHER_ERRORS: ${listOf("error")}
`;
}
