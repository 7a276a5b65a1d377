// Which branches of a prompt some renders reach.

export { Coverage, type CoveredBranch } from "./coverage/coverage.ts";
