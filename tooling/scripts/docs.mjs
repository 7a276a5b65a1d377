// `npm run docs`: rewrites the generated files.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_REPORT, cliReport } from "./cli-report.mjs";
import { CONFIG_SCHEMA, configSchemaText } from "./config-schema.mjs";
import { DIAGNOSTICS_PAGE, diagnosticsPage } from "./diagnostics-page.mjs";
import { JINJA_PAGE, jinjaPage, RICH_PAGE, richPage } from "./language-tables.mjs";
import { libraryReport, publicEntries } from "./library-report.mjs";
import { OTHER_CODES, otherCodesText } from "./other-codes.mjs";
import { ROOT, run } from "./workspace.mjs";

writeFileSync(OTHER_CODES, await otherCodesText());
writeFileSync(DIAGNOSTICS_PAGE, await diagnosticsPage());
writeFileSync(RICH_PAGE, await richPage());
writeFileSync(JINJA_PAGE, await jinjaPage());
writeFileSync(CONFIG_SCHEMA, await configSchemaText());
for (const entry of publicEntries()) writeFileSync(join(ROOT, entry.report), libraryReport(entry));
run("node packages/cli/build.mjs");
writeFileSync(CLI_REPORT, cliReport());
