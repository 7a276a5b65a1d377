// Finding and running the test files that lie beside templates.

export {
  type Found,
  findTests,
  isTestFile,
  onlySuites,
  suiteOfFile,
  suitesOfTemplate,
} from "./test/find.ts";
export { suitesOfIncluders } from "./test/includers.ts";
export { runTests } from "./test/run-all.ts";
export type { CaseResult, Results, TestDiagnostic, TestOptions } from "./test/run-suite.ts";
export { type Sample, samplesOf } from "./test/samples.ts";
export type { Suite } from "./test/suites.ts";
export { unreached } from "./test/unreached.ts";
