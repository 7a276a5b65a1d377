// Which agents take `$1` in a prompt for an argument, and how.

import type { Dialect } from "../../program/program.ts";
import { normalizePath } from "../../source/paths.ts";

export interface DollarRules {
  agent: string;
  /** The number of the first argument. */
  first: 0 | 1;
  /** What follows the dollar of an argument. */
  digits: RegExp;
  /** `$150` stays as it is while there is no such argument. */
  keepsUnfilled?: true;
  /** The highest number takes the words after its own too. */
  lastTakesRest?: true;
  /** What protects a dollar when it stands before it, once. */
  escape: string | null;
}

/** Null for agents that leave dollars alone. */
export const DOLLAR_RULES: Readonly<Record<Dialect, DollarRules | null>> = {
  claude: {
    agent: "Claude Code",
    first: 0,
    digits: /(?:0|[1-9]\d*)(?!\w|\.\d|,\d{3})/y,
    keepsUnfilled: true,
    escape: "\\",
  },
  opencode: { agent: "opencode", first: 1, digits: /[1-9]\d*/y, lastTakesRest: true, escape: null },
  codex: { agent: "Codex", first: 1, digits: /[1-9]/y, escape: "$" },
  pi: { agent: "pi", first: 1, digits: /[1-9]\d*/y, escape: null },
  literal: null,
};

/** The first match counts. */
const BY_PATH: readonly { pattern: RegExp; dialect: Dialect }[] = [
  { pattern: /\/\.claude\/(?:commands|skills)\//, dialect: "claude" },
  { pattern: /\/\.?opencode\/commands?\//, dialect: "opencode" },
  { pattern: /\/\.codex\/prompts\//, dialect: "codex" },
  { pattern: /\/\.pi\/(?:agent\/)?prompts\//, dialect: "pi" },
  { pattern: /\/\.(?:agents|codex|cursor|gemini|github|opencode)\/(?:skills|prompts|commands)\//, dialect: "literal" },
  // Copilot's prompts and Fabric's patterns.
  { pattern: /\.prompt\.md$|\/system\.md$/i, dialect: "literal" },
];

/** Undefined for a path that names no agent. */
export function dialectOf(path: string): Dialect | undefined {
  const posix = `/${normalizePath(path.replaceAll("\\", "/"))}`;
  return BY_PATH.find(({ pattern }) => pattern.test(posix))?.dialect;
}

/** A second escape undoes the first. */
export function isEscaped(text: string, dollar: number, rules: DollarRules): boolean {
  return text[dollar - 1] === rules.escape && text[dollar - 2] !== rules.escape;
}
