// What a change does to each prompt.

export { compareProjects } from "./diff/compare-projects.ts";
export { compareWithRevision, type RevisionComparison } from "./diff/compare-with-revision.ts";
export type { Comparison, Edit, PromptChange, Side } from "./diff/comparison.ts";
export { formatMarkdown } from "./diff/markdown.ts";
export { describeTokens, summarize } from "./diff/wording.ts";
