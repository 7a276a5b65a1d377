// The disk, beyond reading it: how its paths are spelled for a `Host`, and replacing a file whole or not at all.

export { FileDraft, type WritePolicy } from "./node-draft.ts";
export { withSlashes } from "./node-host.ts";
export { type ScratchKind, scratchName, sweepScratch } from "./node-scratch.ts";
