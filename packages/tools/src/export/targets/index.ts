import type { EXPORT_TARGETS } from "@cuecard/core/config";
import { claude } from "./claude.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { skills } from "./skills.ts";
import type { Target } from "./target.ts";

/** An agent, or a format, that can be exported to. */
export type TargetName = (typeof EXPORT_TARGETS)[number];

/** Each target's rules. */
export const TARGETS: Readonly<Record<TargetName, Target>> = { skills, claude, gemini, opencode };
